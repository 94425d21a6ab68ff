import { manhattan, type Direction } from '../../../engine/grid.ts';
import { at } from '../../../engine/lists.ts';
import type { Button, Row } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import {
  actionOf,
  descends,
  forbiddenBy,
  isLegal,
  moveText,
  stairsBarredBy,
  WAIT,
} from '../rules/actions.ts';
import { balanceOf } from '../rules/balance.ts';
import { targetOf } from '../rules/combat.ts';
import { costOf, forecaster, tollOf, type Forecast } from '../rules/forecast.ts';
import { guessesAt, type Guesses } from '../rules/foresight.ts';
import { stairsFound } from '../rules/ground.ts';
import { inDanger, inFight, type Action, type Run } from '../rules/run.ts';
import { planOf, type Skirmish } from '../rules/skirmish.ts';
import { JOURNEYS, nextStep, type Journey } from '../rules/travel.ts';
import { nameOf } from '../words/names.ts';
import { POINTERS } from './intents.ts';
import { TILES } from './tiles.ts';

/** Narrower than the buttons' emoji, so that five outcomes fit a line. */
const WAITING = '•';
const NO_BREAK = '\u00a0';
/** Keeps each figure nearer its own arrow than the next. */
const WIDE_GAP = '\u2002';

export const AIM = 'aim';
export const DEALS_TOPIC = 'deals';
export const LOOK_TOPIC = 'look';

export const KEYS = {
  n: '⬆️',
  e: '➡️',
  s: '⬇️',
  w: '⬅️',
  wait: '⏳',
  attack: '⚔️',
  aim: '🎯',
  deals: '📜',
};

/** One of the pad's five actions, and what it will cost by the end of the turn. */
interface Key extends Forecast {
  action: Action;
  legal: boolean;
}

const NOTHING: Forecast = { loss: 0, fatal: false, reprieved: false, slays: false, unsure: false };

export type Pad = Record<Direction | 'wait', Key>;

/** An arrow attacks what is in reach, and steps otherwise. Aiming gives each its other meaning. */
function arrowAction(run: Run, direction: Direction, aiming: boolean): Action {
  const target = targetOf(run, direction);
  const beside = target !== undefined && manhattan(target, run.hero) === 1;
  return actionOf(beside || (target !== undefined) !== aiming ? 'attack' : 'move', direction);
}

export function padOf(run: Run, aiming: boolean, guesses = guessesAt(run)): Pad {
  const forecast = forecaster(run, guesses);
  const key = (action: Action): Key => {
    const legal = !run.offer && isLegal(run, action);
    const { loss, fatal, reprieved, slays, unsure } = legal ? forecast(action) : NOTHING;
    return { action, legal, loss, fatal, reprieved, slays, unsure };
  };
  const arrow = (direction: Direction): Key => key(arrowAction(run, direction, aiming));
  return { n: arrow('n'), e: arrow('e'), s: arrow('s'), w: arrow('w'), wait: key(WAIT) };
}

/** What each key of the pad would cost. Empty when nothing is at stake. */
export function forecastOf(t: Translator, run: Run, pad: Pad): string[] {
  const keys = (['w', 'n', 's', 'e', 'wait'] as const).filter((name) => pad[name].legal);
  if (!inDanger(run) && keys.every((name) => pad[name].loss === 0 && !pad[name].reprieved))
    return [];
  // Keys with one outcome share it, which keeps the line to the width of a phone.
  const keysByOutcome = new Map<string, string>();
  for (const name of keys) {
    const { loss, fatal, slays, reprieved, unsure } = pad[name];
    const cost = loss > 0 ? `−${loss}` : loss < 0 ? `+${-loss}` : slays ? '' : t('forecast-safe');
    const parts = [
      slays ? t('forecast-slay') : '',
      fatal ? t('forecast-death') : reprieved ? t('forecast-reprieve') : cost,
    ];
    const outcome = parts.filter((part) => part !== '').join(NO_BREAK) + (unsure ? '?' : '');
    keysByOutcome.set(
      outcome,
      (keysByOutcome.get(outcome) ?? '') + (name === 'wait' ? WAITING : POINTERS[name]),
    );
  }
  const outcomes = [...keysByOutcome].map(([outcome, arrows]) => arrows + outcome);
  return [`**${outcomes.join(WIDE_GAP)}**`];
}

/** Names each deal that has greyed out a button. */
export function bansOf(t: Translator, run: Run, pad: Pad): string[] {
  const bans = new Map<DealId, string[]>();
  const ban = (id: DealId | undefined, what: string): void => {
    if (id) bans.set(id, [...(bans.get(id) ?? []), what]);
  };
  for (const { action, legal } of Object.values(pad)) {
    if (legal || descends(run, action)) continue;
    ban(
      forbiddenBy(run, action),
      action.verb === 'wait' ? t('ban-wait') : POINTERS[action.direction],
    );
  }
  if (stairsFound(run) && !inFight(run)) ban(stairsBarredBy(run), t('ban-stairs'));
  return [...bans].map(([id, what]) => t('ban', { deal: nameOf(id), what: t.allOf(what) }));
}

function keyButton(run: Run, { action, legal, loss, fatal, reprieved }: Key): Button {
  const button: Button = { action: { kind: 'move', move: moveText(action) }, disabled: !legal };
  if (loss > 0 || reprieved) button.style = 'danger';
  else if (legal && action.verb === 'attack') button.style = 'primary';
  if (fatal) button.emoji = TILES.grave;
  else if (descends(run, action)) button.emoji = TILES.stairs;
  else button.emoji = KEYS[action.verb === 'move' ? action.direction : action.verb];
  return button;
}

export const dealsButton = (t: Translator): Button => ({
  label: t('deals'),
  emoji: KEYS.deals,

  action: { kind: 'page', topic: DEALS_TOPIC },
});

const canBegin = (run: Run, journey: Journey): boolean =>
  !run.offer && 'verb' in nextStep(run, journey);

/** The journeys that can be begun, each with the deal that may take health on it. */
export type Journeys = Map<Journey, DealId | undefined>;

export const journeysOf = (run: Run): Journeys =>
  new Map(
    JOURNEYS.filter((journey) => canBegin(run, journey)).map((journey) => [
      journey,
      tollOf(run, journey),
    ]),
  );

export const tollsOf = (t: Translator, journeys: Journeys): string[] =>
  [...new Set(journeys.values())].flatMap((id) =>
    id ? t('toll-on-the-way', { deal: nameOf(id) }) : [],
  );

/** Several turns in one press. Green if it costs nothing, and grey if it cannot be made. */
const stride = (t: Translator, move: Journey | Skirmish, open: boolean, costs = false): Button => ({
  label: t(`journey-${move}`),
  disabled: !open,
  style: open ? (costs ? 'danger' : 'success') : undefined,
  action: { kind: 'move', move },
});

/** Two journeys, or two skirmishes while an enemy is in view. */
export function stridesOf(t: Translator, run: Run, journeys: Journeys, guesses: Guesses): Button[] {
  if (!inFight(run) || balanceOf(run).settledTurns === undefined) {
    return JOURNEYS.map((journey) =>
      stride(t, journey, journeys.has(journey), journeys.get(journey) !== undefined),
    );
  }
  const plan = (skirmish: Skirmish): Action[] =>
    run.offer ? [] : planOf(run, skirmish, guesses.walled);
  const hold = stride(t, 'hold', plan('hold').length > 0);
  const settled = plan('finish').length > 0;
  const blows = settled ? [] : plan('trade');
  if (blows.length === 0) return [stride(t, 'finish', settled), hold];
  const { loss, unsure } = costOf(run, blows, guesses);
  const trade = stride(t, 'trade', true, loss > 0);
  const quote = `${loss > 0 ? ` −${loss}` : ''}${unsure ? '?' : ''}`;
  return [{ ...trade, label: t('journey-trade') + quote }, hold];
}

/** Arrows as on a keyboard. They carry no labels, so they keep their width and their place. */
export function rowsOf(run: Run, pad: Pad, strides: Button[], aiming: boolean): Row[] {
  const aim: Button = {
    emoji: KEYS.aim,
    disabled: run.offer !== null,
    style: aiming ? 'success' : undefined,
    action: { kind: 'look', focus: aiming ? '' : AIM },
  };
  const key = (name: keyof Pad): Button => keyButton(run, pad[name]);
  return [
    [key('wait'), key('n'), aim, at(strides, 0)],
    [key('w'), key('s'), key('e'), at(strides, 1)],
  ];
}
