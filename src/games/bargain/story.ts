import type { Cause, RunEvent } from './rules/events.ts';
import type { Ledger } from './rules/ledger.ts';
import { play } from './rules/play.ts';
import { inDanger, isHunted, type Run } from './rules/run.ts';
import { healthLostIn, totalOf } from './rules/totals.ts';

const FIGHTS_NAMED = 3;

/** The run after one move of its log. */
export interface Moment {
  turn: number;
  depth: number;
  health: number;
  maxHealth: number;
  /** Deals held. */
  deals: number;
}

export interface Fight {
  /** The moves of the log that came before it. */
  step: number;
  /** The health that it took, before any healing. */
  lost: number;
  /** What took the most of that. */
  worst: Cause;
}

/** What only a run's whole log can tell. It is worked out afresh, so it holds for old runs too. */
export interface Story {
  /** One for the opening and one for each move. */
  moments: Moment[];
  /** The costliest first. */
  fights: Fight[];
  ledger: Ledger;
  /** Of the last move. Those that an older release stored may count overkill. */
  events: RunEvent[];
}

/** A fight lasts from the first move made in danger until no enemy on the floor is awake. */
function fightsIn(states: Run[]): Fight[] {
  const fights: { step: number; events: RunEvent[] }[] = [];
  let fight: (typeof fights)[number] | undefined;
  states.forEach((before, step) => {
    const after = states[step + 1];
    if (!after || before.offer) return;
    if (!fight && inDanger(before)) fights.push((fight = { step, events: [] }));
    fight?.events.push(...after.events);
    if (after.depth > before.depth || !(inDanger(after) || isHunted(after))) fight = undefined;
  });
  return fights.flatMap(({ step, events }) => {
    const losses = healthLostIn({ events });
    const lost = totalOf(losses);
    return losses.slice(0, 1).map(([worst]) => ({ step, lost, worst }));
  });
}

export function storyOf(opening: Run, moves: string[]): Story {
  let run: Run = { ...opening, ledger: {} };
  const states = [run];
  for (const move of moves) {
    const played = play(run, move);
    if (!played.ok) throw new Error(`The log's move "${move}" is refused: ${played.reason.id}`);
    states.push((run = played.state));
  }
  return {
    moments: states.map(({ turn, depth, hero: { health, maxHealth }, signed }) => ({
      turn,
      depth,
      health,
      maxHealth,
      deals: signed.length,
    })),
    fights: fightsIn(states)
      .sort((a, b) => b.lost - a.lost)
      .slice(0, FIGHTS_NAMED),
    ledger: run.ledger ?? {},
    events: run.events,
  };
}
