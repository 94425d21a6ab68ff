import { manhattan } from '../../../engine/grid.ts';
import type { Button, Row } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { descends, moveText } from '../rules/actions.ts';
import { targetOf } from '../rules/damage.ts';
import type { Run } from '../rules/run.ts';
import {
  ARROWS,
  hurts,
  mayCostMore,
  type Choices,
  type MultiTurn,
  type Single,
} from './choices.ts';
import { TILES } from './tiles.ts';

export const AIM = 'aim';

const KEYS = { n: '⬆️', e: '➡️', s: '⬇️', w: '⬅️', wait: '⏳', aim: '🎯' };

export const pageButton = (t: Translator, topic: 'look' | 'deals'): Button => ({
  label: t(topic),
  action: { kind: 'page', topic },
});

function singleButton(t: Translator, run: Run, { action, quote }: Single): Button {
  const label = [
    action.verb !== 'move' && t(`button-${action.verb}`),
    descends(run, action) && TILES.stairs,
    quote?.fatal && TILES.grave,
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
  const doubt = mayCostMore(choice) ? '?' : '';
  const name = t(`move-${move}`);
  // Nobody knows how long exploring takes, so it has no figure.
  const cost = move === 'explore' ? 0 : -quote.health;
  const free = doubt === '' && quote.maxHealth === 0 ? 'success' : undefined;
  return {
    label: cost > 0 ? t('button-costs', { name, cost, doubt }) : name + doubt,
    style: cost > 0 ? 'danger' : free,
    action: { kind: 'move', move },
  };
}

function aimButton(t: Translator, run: Run, aiming: boolean): Button {
  const atRange = ARROWS.some((direction) => {
    const target = targetOf(run, direction);
    return target && manhattan(target, run.hero) > 1;
  });
  return {
    emoji: KEYS.aim,
    label: t(aiming ? 'button-back' : atRange ? 'button-closer' : 'button-aim'),
    action: { kind: 'look', focus: aiming ? '' : AIM },
  };
}

export function rowsOf(t: Translator, run: Run, choices: Choices, aiming: boolean): Row[] {
  const singles = choices.singles.map((single) => singleButton(t, run, single));
  return [
    singles.slice(0, ARROWS.length),
    [
      ...singles.slice(ARROWS.length),
      ...choices.multiTurns.map((choice) => multiTurnButton(t, choice)),
      aimButton(t, run, aiming),
    ],
  ];
}
