import type { RoundScore } from '../../db/schema/cups.ts';
import { at, sum } from '../../engine/lists.ts';

// The rules of scoring, as pure functions.

export interface Finished {
  player: string;
  /** As `Result.rank`: lower is better. */
  rank: number;
  tiebreak: number;
}

export interface Total {
  player: string;
  rounds: RoundScore[];
  points: number;
}

/** In order, each with 1 more than the number of those ahead that `count`. Those who tie share a place. */
function placed<T>(
  items: T[],
  compare: (a: T, b: T) => number,
  counts: (item: T) => boolean,
): [T, number][] {
  const sorted = items.toSorted(compare);
  let [ahead, place] = [0, 1];
  return sorted.map((item, i) => {
    if (i > 0 && compare(at(sorted, i - 1), item) !== 0) place = ahead + 1;
    if (counts(item)) ahead++;
    return [item, place];
  });
}

/**
 * First place earns a point for each of the `ranked` entrants, and each later place one less. A barred
 * or struck entrant takes no place from anyone, but has a score in case a moderator undoes that.
 */
export function scoreRound(
  games: Finished[],
  ranked: ReadonlySet<string>,
): Map<string, RoundScore> {
  const places = placed(
    games,
    (a, b) => a.rank - b.rank || a.tiebreak - b.tiebreak,
    ({ player }) => ranked.has(player),
  );
  return new Map(
    places.map(([{ player }, place]) => [
      player,
      { place, points: Math.max(1, ranked.size + 1 - place) },
    ]),
  );
}

export function totalOf(player: string, scores: Map<string, RoundScore>[]): Total {
  const rounds = scores.map((round) => round.get(player) ?? null);
  return { player, rounds, points: sum(rounds.map((round) => round?.points ?? 0)) };
}

/** More points come first. A tie goes to the better best round, then to the better second best, and so on. */
export function rankTotals(totals: Total[]): (Total & { rank: number })[] {
  const keyed = totals.map((total) => ({
    total,
    key: [total.points, ...total.rounds.map((round) => round?.points ?? 0).sort((a, b) => b - a)],
  }));
  const compare = ({ key: a }: { key: number[] }, { key: b }: { key: number[] }): number => {
    const differs = a.findIndex((points, i) => points !== b[i]);
    return differs < 0 ? 0 : at(b, differs) - at(a, differs);
  };
  return placed(keyed, compare, () => true).map(([{ total }, rank]) => ({ ...total, rank }));
}
