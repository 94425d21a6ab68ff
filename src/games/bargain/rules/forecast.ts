import { isDeepStrictEqual } from 'node:util';
import type { DealId } from '../deals/ids.ts';
import { actionNamed, optionsIn } from './actions.ts';
import { announce } from './combat.ts';
import { eventsOf, type RunEvent } from './events.ts';
import { foresee, knownOf } from './foresight.ts';
import type { Kind } from './kinds.ts';
import { play } from './play.ts';
import { inFight, type Run } from './run.ts';
import { guessesAt, hasSlipped, mayKillUnseen, unseenCells, type Shown } from './unseen.ts';

/** All that a button promises. */
export interface Outcome {
  /** The change in the hero's health, so a cost is below 0. */
  health: number;
  maxHealth: number;
  fatal: boolean;
  /** The deal that puts off a death. */
  reprieve?: DealId;
  /** By the hero's own blows. */
  slain: Kind[];
  /** The hero's first blow that leaves its target alive. */
  wound?: { enemy: Kind; amount: number; had?: number };
}

export interface Quote extends Outcome {
  /** Something out of sight could change the outcome. */
  unsure: boolean;
  events: RunEvent[];
}

export function outcomeOf(before: Run, after: Run): Outcome {
  const blows = eventsOf(after, 'wound', 'slay').filter(({ cause }) => cause === 'hero');
  const wound = blows.find(({ type }) => type === 'wound');
  return {
    health: after.hero.health - before.hero.health,
    maxHealth: after.hero.maxHealth - before.hero.maxHealth,
    fatal: after.fate === 'death',
    reprieve: eventsOf(after, 'reprieves')[0]?.cause,
    slain: blows.filter(({ type }) => type === 'slay').map(({ enemy }) => enemy),
    wound: wound && { enemy: wound.enemy, amount: wound.amount, had: wound.had },
  };
}

/** The deal that takes health or maximum health from a hero who walks for long enough. */
export function walkingPriceOf(run: Run): DealId | undefined {
  const walker = { ...knownOf(run), enemies: [] };
  walker.hero.still = 0;
  for (let turn = 0; turn < run.floor.tiles.length; turn++) announce(walker, 'turn', null);
  return eventsOf(walker, 'costs', 'shrinks')[0]?.cause;
}

/** A price on the first turn of a floor may depend on who is in view there. */
function paysOnArrival({ events }: Run): boolean {
  const arrival = events.findIndex(({ type }) => type === 'descend');
  return arrival >= 0 && events.slice(arrival).some(({ type }) => type === 'costs');
}

function played(run: Run, move: string): Run {
  const action = actionNamed(move);
  if (action) return foresee(run, action);
  const result = play(run, move);
  return result.ok ? result.state : { ...run, events: [] };
}

/** With who took and gave health, since two different turns can come to the same sum. */
const accountOf = (before: Run, after: Run): unknown => [
  outcomeOf(before, after),
  eventsOf(after, 'hurt', 'costs', 'heals').map(({ cause, amount }) => [cause, amount]),
];

/** Plays any legal move on what the screen has shown, and on guesses at the rest. */
export function quoter(shown: Shown): (move: string) => Quote {
  const { known, hunted } = shown;
  const [guesses, deadlyGround] = [guessesAt(shown), mayKillUnseen(known)];

  function isUnsure(move: string, after: Run): boolean {
    if (move === 'explore') return walkingPriceOf(known) !== undefined;
    if (move === 'stairs') return hunted || unseenCells(known).length > 0;
    // Over several turns, an enemy that hunts the hero could come into view anywhere.
    if (hunted && (deadlyGround || move === 'finish' || move === 'trade')) return true;
    // Spite's deaths set off one another, and could reach a hunter in too many ways to guess.
    if (hunted && eventsOf(after, 'slay').some(({ cause }) => cause === 'spite')) return true;
    const account = accountOf(known, after);
    // An enemy that leaves sight may die there, or come back while Finish is still going.
    const slipsMatter = deadlyGround || move === 'finish';
    return guesses.some((guess) => {
      const other = played(guess, move);
      return (
        !isDeepStrictEqual(accountOf(guess, other), account) ||
        (slipsMatter && hasSlipped(known, other))
      );
    });
  }

  return (move) => {
    // Nobody knows how long exploring takes, so it promises only that it is free, or may not be.
    const after = move === 'explore' ? known : played(known, move);
    const unsure = paysOnArrival(after) || isUnsure(move, after);
    return { ...outcomeOf(known, after), unsure, events: after.events };
  };
}

/** The enemies that can strike this turn, by id, each with the most health that it could take. */
export function strikersOf(run: Run): Map<number, number> {
  if (!inFight(run)) return new Map();
  const known = knownOf(run);
  // Otherwise the hero's death would hide the blows that come after it.
  known.hero.health = known.hero.maxHealth = Number.MAX_SAFE_INTEGER;
  const strikers = new Map(run.marks.flatMap(({ owner }) => (owner === null ? [] : [[owner, 0]])));
  for (const action of optionsIn(known)) {
    for (const { by, amount } of eventsOf(foresee(known, action), 'hurt'))
      if (by !== undefined) strikers.set(by, Math.max(amount, strikers.get(by) ?? 0));
  }
  return strikers;
}
