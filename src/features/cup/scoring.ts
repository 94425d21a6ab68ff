import type { RoundScore } from '../../db/schema/cups.ts';
import { at, sum } from '../../engine/lists.ts';

// The rules of scoring, as pure functions.

export interface Finished {
  entry: number;
  /** As `Result.rank`: lower is better. */
  rank: number;
  tiebreak: number;
}

export interface Total {
  entry: number;
  rounds: RoundScore[];
  points: number;
}

export interface RankedTotal extends Total {
  rank: number;
}

/** Best first, each with its place. Those who tie share one. */
function placed<T>(items: T[], compare: (a: T, b: T) => number): [T, number][] {
  const sorted = items.toSorted(compare);
  let place = 1;
  return sorted.map((item, i) => {
    if (i > 0 && compare(at(sorted, i - 1), item) !== 0) place = i + 1;
    return [item, place];
  });
}

/**
 * First place earns a point for each of the `ranked` entrants, and each later place one less. A barred
 * or struck entrant takes no place from anyone, but has a score in case the bar is lifted.
 */
export function scoreRound(
  games: Finished[],
  ranked: ReadonlySet<number>,
): Map<number, RoundScore> {
  const inOrder = placed(games, (a, b) => a.rank - b.rank || a.tiebreak - b.tiebreak);
  let [ahead, place] = [0, 1];
  return new Map(
    inOrder.map(([{ entry }, order], i) => {
      // The first of those who tie settles the place for them all.
      if (order === i + 1) place = ahead + 1;
      if (ranked.has(entry)) ahead++;
      return [entry, { order, place, points: Math.max(1, ranked.size + 1 - place) }];
    }),
  );
}

export function totalOf(entry: number, scores: Map<number, RoundScore>[]): Total {
  const rounds = scores.map((round) => round.get(entry) ?? null);
  return { entry, rounds, points: sum(rounds.map((round) => round?.points ?? 0)) };
}

/** More points come first. A tie goes to the better best round, then to the better second best, and so on. */
export function rankTotals(totals: Total[]): RankedTotal[] {
  const keyed = totals.map((total) => ({
    total,
    key: [total.points, ...total.rounds.map((round) => round?.points ?? 0).sort((a, b) => b - a)],
  }));
  const compare = ({ key: a }: { key: number[] }, { key: b }: { key: number[] }): number => {
    const differs = a.findIndex((points, i) => points !== b[i]);
    return differs < 0 ? 0 : at(b, differs) - at(a, differs);
  };
  return placed(keyed, compare).map(([{ total }, rank]) => ({ ...total, rank }));
}
