import {
  coinSides,
  draws,
  egoAfter,
  FULL_POTENCY,
  HIT_CHANCE,
  resolve,
  type Move,
  type Pause,
  type Position,
} from '../rules/turn.ts';
import { keyOf } from './graph.ts';
import { bestMove } from './solver.ts';

/** How the present cycle goes after a move, if the coach plays the rest of it. */
export interface Outlook {
  /** The chances that it ends in a Kōzan, and in one of five coins. */
  kozan: number;
  full: number;
  /** On average: its hits, the uses of EGO that it takes, and the turns that it still lasts. */
  hits: number;
  spent: number;
  turns: number;
}

/** Defend can put off a cycle's end for as long as its coin fails, so unlikely lines are dropped. */
const UNLIKELY = 1e-6;

export function outlookOf(position: Position, move: Move): Outlook {
  const total = { kozan: 0, full: 0, hits: 0, spent: 0, turns: 0 };
  let lines = [{ from: position, played: move, chance: 1 }];
  for (let turns = position.turns - 1; lines.length > 0; turns--) {
    // Lines that reach the same pause go on as one.
    const pauses = new Map<string, { next: Pause; ego: Position['ego']; chance: number }>();
    for (const { from, played, chance } of lines) {
      total.turns += chance;
      if (played === 'ego') total.spent += chance;
      for (const side of coinSides(played)) {
        const { flips, endsCycle, next } = resolve(from, played, side.heads);
        const weight = chance * side.chance;
        if (flips > 0) total.kozan += weight;
        if (flips === FULL_POTENCY) total.full += weight;
        total.hits += weight * flips * HIT_CHANCE;
        if (endsCycle || turns === 0) continue;
        const ego = egoAfter(from.ego, played);
        const key = [keyOf(next), ego].join();
        pauses.set(key, { next, ego, chance: weight + (pauses.get(key)?.chance ?? 0) });
      }
    }
    lines = [...pauses.values()]
      .filter(({ chance }) => chance > UNLIKELY)
      .flatMap(({ next, ego, chance }) =>
        draws(next, chance).map((drawn) => {
          const from = { ...drawn.situation, turns, ego };
          return { from, played: bestMove(from), chance: drawn.chance };
        }),
      );
  }
  return total;
}
