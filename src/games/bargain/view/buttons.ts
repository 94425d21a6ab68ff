import type { Button, Row } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { descends, moveText } from '../rules/actions.ts';
import type { Run } from '../rules/run.ts';
import {
  ARROWS,
  closesIn,
  hurts,
  mayCostMore,
  type Choices,
  type MultiTurn,
  type Single,
} from './choices.ts';

const KEYS = { n: '⬆️', e: '➡️', s: '⬇️', w: '⬅️', wait: '⏳' };

export const pageButton = (t: Translator, topic: 'look' | 'deals'): Button => ({
  label: t(topic),
  action: { kind: 'page', topic },
});

function singleButton(t: Translator, run: Run, { action, quote }: Single): Button {
  const label = [
    (action.verb !== 'move' || closesIn(run, action)) && t(`button-${action.verb}`),
    descends(run, action) && t('button-stairs'),
    quote?.fatal && t('button-fatal'),
  ].filter(Boolean);
  const plain = quote && action.verb === 'attack' ? 'primary' : undefined;
  return {
    emoji: KEYS[action.verb === 'wait' ? action.verb : action.direction],
    label: label.length > 0 ? label.join(' ') : undefined,
    style: quote && hurts(quote) ? 'danger' : plain,
    disabled: !quote,
    action: { kind: 'move', move: moveText(action) },
  };
}

/** Red if it costs health, green if it is certain not to, and grey otherwise. */
function multiTurnButton(t: Translator, choice: MultiTurn): Button {
  const { move, quote } = choice;
  const doubtful = mayCostMore(choice);
  const name = t(`move-${move}`);
  const cost = -quote.health;
  const action = { kind: 'move', move } as const;
  if (cost > 0) {
    const label = t(doubtful ? 'button-costs-more' : 'button-costs', { name, cost });
    return { label, style: 'danger', action };
  }
  if (doubtful) return { label: t('button-may-cost', { name }), action };
  return { label: name, style: quote.maxHealth === 0 ? 'success' : undefined, action };
}

export function rowsOf(t: Translator, run: Run, choices: Choices): Row[] {
  const singles = choices.singles.map((single) => singleButton(t, run, single));
  return [
    singles.slice(0, ARROWS.length),
    singles.slice(ARROWS.length, -1),
    [...singles.slice(-1), ...choices.multiTurns.map((choice) => multiTurnButton(t, choice))],
  ].filter((row) => row.length > 0);
}
