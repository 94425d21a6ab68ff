import { manhattan, type Direction } from '../../../core/grid.ts';
import type { Button, Row } from '../../../core/screen.ts';
import type { Words } from '../../../core/words.ts';
import type { DealId } from '../deals/ids.ts';
import {
  descends,
  forbiddenBy,
  isLegal,
  moveText,
  stairsBarredBy,
  WAIT,
} from '../rules/actions.ts';
import { targetOf } from '../rules/combat.ts';
import { foresee, knownOf } from '../rules/foresight.ts';
import { stairsFound } from '../rules/ground.ts';
import { inDanger, inFight, type Action, type Run } from '../rules/run.ts';
import { nextStep, type Journey } from '../rules/travel.ts';
import { nameOf } from '../words/names.ts';
import { answerButtons } from './contracts.ts';
import { POINTERS } from './intents.ts';
import { TILES } from './map.ts';

const NO_BREAK = '\u00a0';
/** Keeps each figure nearer its own arrow than the next. */
const WIDE_GAP = '\u2003';

export const AIM = 'aim';
export const DEALS_TOPIC = 'deals';

export const KEYS = {
  n: '⬆️',
  e: '➡️',
  s: '⬇️',
  w: '⬅️',
  wait: '⏳',
  attack: '⚔️',
  aim: '🎯',
  explore: '🧭',
  deals: '📜',
};

/** One of the pad's five actions, and what it will cost by the end of the turn. */
interface Key {
  action: Action;
  legal: boolean;
  loss: number;
  fatal: boolean;
  slays: boolean;
}

type Pad = Record<Direction | 'wait', Key>;

/** An arrow attacks what is in reach, and steps otherwise. Aiming gives each its other meaning. */
function arrowAction(run: Run, direction: Direction, aiming: boolean): Action {
  const target = targetOf(run, direction);
  const beside = target !== undefined && manhattan(target, run.hero) === 1;
  return { verb: beside || (target !== undefined) !== aiming ? 'attack' : 'move', direction };
}

export function padOf(run: Run, aiming: boolean): Pad {
  const known = knownOf(run);
  const key = (action: Action): Key => {
    const legal = !run.offer && isLegal(run, action);
    const target = action.verb === 'wait' ? undefined : targetOf(run, action.direction);
    const after = legal && !descends(run, action) ? foresee(known, action) : known;
    return {
      action,
      legal,
      loss: run.hero.health - after.hero.health,
      fatal: after.fate === 'death',
      slays: target !== undefined && !after.enemies.some(({ id }) => id === target.id),
    };
  };
  const arrow = (direction: Direction): Key => key(arrowAction(run, direction, aiming));
  return { n: arrow('n'), e: arrow('e'), s: arrow('s'), w: arrow('w'), wait: key(WAIT) };
}

/** What each key of the pad would cost. Empty when nothing is at stake. */
export function forecastOf(words: Words, run: Run, pad: Pad): string[] {
  const keys = (['w', 'n', 's', 'e', 'wait'] as const).filter((name) => pad[name].legal);
  if (!inDanger(run) && keys.every((name) => pad[name].loss === 0)) return [];
  // Keys with one outcome share it, which keeps the line to the width of a phone.
  const keysByOutcome = new Map<string, string>();
  for (const name of keys) {
    const { loss, fatal, slays } = pad[name];
    const cost =
      loss > 0 ? `−${loss}` : loss < 0 ? `+${-loss}` : slays ? '' : words.say('forecast-safe');
    const parts = [
      slays ? words.say('forecast-slay') : '',
      fatal ? words.say('forecast-death') : cost,
    ];
    const outcome = parts.filter((part) => part !== '').join(NO_BREAK);
    keysByOutcome.set(outcome, (keysByOutcome.get(outcome) ?? '') + KEYS[name]);
  }
  const outcomes = [...keysByOutcome].map(([outcome, arrows]) => arrows + outcome);
  return [`**${outcomes.join(WIDE_GAP)}**`];
}

/** Names each deal that has greyed out a button. */
export function bansOf(words: Words, run: Run, pad: Pad): string[] {
  const bans = new Map<DealId, string[]>();
  const ban = (id: DealId | undefined, what: string): void => {
    if (id) bans.set(id, [...(bans.get(id) ?? []), what]);
  };
  for (const { action, legal } of Object.values(pad)) {
    if (legal || descends(run, action)) continue;
    ban(
      forbiddenBy(run, action),
      action.verb === 'wait' ? words.say('ban-wait') : POINTERS[action.direction],
    );
  }
  if (stairsFound(run) && !inFight(run)) ban(stairsBarredBy(run), words.say('ban-stairs'));
  return [...bans].map(([id, what]) =>
    words.say('ban', { deal: nameOf(id), what: words.allOf(what) }),
  );
}

function keyButton(run: Run, { action, legal, loss, fatal }: Key): Button {
  const button: Button = { action: { kind: 'move', move: moveText(action) }, disabled: !legal };
  if (loss > 0) button.style = 'danger';
  else if (legal && action.verb === 'attack') button.style = 'primary';
  if (fatal) button.emoji = TILES.grave;
  else if (descends(run, action)) button.emoji = TILES.stairs;
  else button.emoji = KEYS[action.verb === 'move' ? action.direction : action.verb];
  return button;
}

export const dealsButton = (words: Words, run: Run): Button => ({
  label: words.say('deals'),
  emoji: KEYS.deals,
  disabled: run.signed.length === 0,
  action: { kind: 'aside', topic: DEALS_TOPIC },
});

function errands(words: Words, run: Run): Button[] {
  const journey = (move: Journey, emoji: string): Button => {
    const disabled = 'type' in nextStep(run, move);
    return {
      label: words.say(`journey-${move}`),
      emoji,
      disabled,
      ...(!disabled && { style: 'success' }),
      action: { kind: 'move', move },
    };
  };
  return [journey('explore', KEYS.explore), journey('stairs', TILES.stairs)];
}

/** Arrows as on a keyboard. They carry no labels, so they keep their width and their place. */
export function rowsOf(words: Words, run: Run, pad: Pad, aiming: boolean): Row[] {
  const aim: Button = {
    emoji: KEYS.aim,
    disabled: run.offer !== null,
    ...(aiming && { style: 'success' }),
    action: { kind: 'look', focus: aiming ? '' : AIM },
  };
  const key = (name: keyof Pad): Button => keyButton(run, pad[name]);
  return [
    [key('wait'), key('n'), aim],
    [key('w'), key('s'), key('e')],
    run.offer ? answerButtons(words, run.offer) : errands(words, run),
  ];
}

export const besideOf = (words: Words, run: Run): Button[] => [
  dealsButton(words, run),
  ...(run.offer
    ? [
        {
          label: words.say('read', { contracts: run.offer.deals.length }),
          emoji: '✒️',
          action: { kind: 'form' } as const,
        },
      ]
    : []),
];
