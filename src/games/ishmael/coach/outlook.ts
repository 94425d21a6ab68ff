import {
  DEFEND_CHANCE,
  FULL_POTENCY,
  HIT_CHANCE,
  MOVES,
  type Move,
  type Position,
} from '../rules/turn.ts';
import { graph } from './graph.ts';
import { bestEdge } from './solver.ts';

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
const NEGLIGIBLE = 1e-7;

export function outlookOf(position: Position, move: Move): Outlook {
  const edges = graph(position);
  const { length: size } = edges.situations;
  const total = { kozan: 0, full: 0, hits: 0, spent: 0, turns: 0 };
  /** The chance of each situation, keyed by its index plus `size` for each EGO spent so far. */
  let reached = new Map([[edges.indexOf(position), 1]]);

  for (let turns = position.turns; turns > 0 && reached.size > 0; turns--) {
    const next = new Map<number, number>();
    for (const [key, chance] of reached) {
      const [situation, spent] = [key % size, Math.floor(key / size)];
      const ego = position.ego === null ? null : position.ego - spent;
      const index =
        turns === position.turns ? MOVES.indexOf(move) : bestEdge(position, situation, turns, ego);
      const edge = situation * MOVES.length + index;
      const spends = Number(MOVES[index] === 'ego');
      total.spent += chance * spends;
      total.turns += chance;
      for (const side of [0, 1]) {
        const weight = chance * (side === 0 ? DEFEND_CHANCE : 1 - DEFEND_CHANCE);
        const flips = (side === 0 ? edges.flipsOnHeads : edges.flipsOnTails)[edge] ?? 0;
        if (flips > 0) total.kozan += weight;
        if (flips === FULL_POTENCY) total.full += weight;
        total.hits += weight * flips * HIT_CHANCE;
        if ((edges.ends[edge] ?? 0) & (1 << side) || weight < NEGLIGIBLE) continue;
        const pause = (side === 0 ? edges.onHeads : edges.onTails)[edge] ?? 0;
        for (let i = edges.firstDraw[pause] ?? 0; i < (edges.firstDraw[pause + 1] ?? 0); i++) {
          const to = (edges.reached[i] ?? 0) + size * (spent + spends);
          next.set(to, (next.get(to) ?? 0) + weight * (edges.chance[i] ?? 0));
        }
      }
    }
    reached = next;
  }
  return total;
}
