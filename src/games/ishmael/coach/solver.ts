// What each move is worth, read from the solver's tables.
import { at, sum } from '../../../engine/lists.ts';
import type { Ruled } from '../rules/rulesets.ts';
import {
  coinSides,
  draws,
  egoAfter,
  HIT_CHANCE,
  legalMoves,
  MOVES,
  resolve,
  type Move,
  type Pause,
  type Position,
  type Situation,
} from '../rules/turn.ts';
import { graph, keyOf } from './graph.ts';
import { bestPlay, edgeValue, Tables, type Ego } from './tables.ts';

/** Moves this close to the best are all correct. */
export const TIE = 1e-9;

/** A loss of fewer hits gets no reason, drill or tutor's stop. */
export const NEGLIGIBLE = 0.05;

export const par = (turns: number, ego: Ego, ruled: Ruled = {}): number =>
  at(bestPlay(ruled).layer(turns, ego), 0);

/** The exact average score of a player who picks evenly among the moves that `choose` gives. */
export function expectedHits(
  choose: (position: Position) => Move[],
  turns: number,
  ego: Ego,
  ruled: Ruled = {},
): number {
  const tables = new Tables(ruled, (values, situation, turnsLeft, egoLeft) => {
    const moves = choose({
      ...at(graph(ruled).situations, situation),
      turns: turnsLeft,
      ego: egoLeft,
    });
    return sum(moves.map((move) => at(values, MOVES.indexOf(move)))) / moves.length;
  });
  return at(tables.layer(turns, ego), 0);
}

export interface Rating {
  move: Move;
  /** Expected hits in the rest of the battle, with best play after this move. */
  value: number;
  /** How far that falls short of the best. */
  cost: number;
  correct: boolean;
}

export const isCostly = ({ cost }: Pick<Rating, 'cost'>): boolean => cost >= NEGLIGIBLE;

// The tables hold only what the rules can lead to, while a player's corrections and the coach's
// comparisons can lead anywhere. From there the rules are played out until they meet the tables,
// which is within a few turns. `seen` keeps that search from doing any part twice.

type Seen = Map<string, number>;

/** The hits to expect from a pause, with best play. */
export function pauseValue(pause: Pause, turns: number, ego: Ego, seen: Seen = new Map()): number {
  if (turns === 0) return 0;
  const index = graph(pause).pauseIndices.get(keyOf(pause));
  if (index !== undefined) return at(bestPlay(pause).layer(turns, ego), index);
  const key = [keyOf(pause), turns, ego].join();
  const value =
    seen.get(key) ??
    sum(
      draws(pause).map(
        ({ situation, chance }) => chance * Math.max(...moveValues(situation, turns, ego, seen)),
      ),
    );
  seen.set(key, value);
  return value;
}

function moveValues(situation: Situation, turns: number, ego: Ego, seen?: Seen): number[] {
  const edges = graph(situation);
  const index = edges.situationIndices.get(keyOf(situation));
  return legalMoves({ ego }).map((move, i) => {
    const left = egoAfter(ego, move);
    if (index !== undefined)
      return edgeValue(edges, index * MOVES.length + i, bestPlay(situation).layer(turns - 1, left));
    return sum(
      coinSides(move).map(({ heads, chance }) => {
        const { flips, next } = resolve(situation, move, heads);
        return chance * (flips * HIT_CHANCE + pauseValue(next, turns - 1, left, seen));
      }),
    );
  });
}

/** The legal moves, in the order of the buttons. */
export function rate(position: Position): Rating[] {
  const values = moveValues(position, position.turns, position.ego);
  const most = Math.max(...values);
  return values.map((value, i) => ({
    move: at(MOVES, i),
    value,
    cost: most - value,
    correct: most - value <= TIE,
  }));
}

export const ratingOf = (position: Position, move: Move): Rating =>
  at(rate(position), MOVES.indexOf(move));

/** Best first. Equal moves stay in the order of the buttons, so one that keeps EGO leads. */
export const ranked = (position: Position): Rating[] =>
  rate(position).toSorted((a, b) =>
    a.correct !== b.correct || Math.abs(a.cost - b.cost) > TIE ? a.cost - b.cost : 0,
  );

export const bestMove = (position: Position): Move => at(ranked(position), 0).move;

export const valueOf = (position: Position): number =>
  position.turns === 0 ? 0 : Math.max(...rate(position).map(({ value }) => value));

export const choiceMatters = (position: Position): boolean =>
  rate(position).some(({ correct }) => !correct);
