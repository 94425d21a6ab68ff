import { eq, sql, type SQL } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { cupEntries } from '../../db/schema/cups.ts';
import { roundsOf, type Cup } from './cups.ts';
import { rankTotals, scoreRound, totalOf, type RankedTotal } from './scoring.ts';
import { rankedIn } from './standings.ts';

// The stored scores of a cup's entries.

const { id, rounds } = cupEntries;
const { placeholder } = sql;

export const entryIds = (db: Database, which: SQL | undefined): number[] =>
  db.select({ id }).from(cupEntries).where(which).values().flat() as number[];

const storeScore = statement((db) =>
  db
    .update(cupEntries)
    .set({
      rank: sql`${placeholder('rank')}`,
      points: sql`${placeholder('points')}`,
      rounds: sql`${placeholder('rounds')}`,
    })
    .where(eq(id, placeholder('entry')))
    .prepare(),
);

export function storeScores(db: Database, totals: RankedTotal[]): void {
  for (const total of totals)
    storeScore(db).run({ ...total, rounds: JSON.stringify(total.rounds) });
}

/** Inside a transaction. Scores a closed cup again from its entries, since a deleted player's games are gone. */
export function rescoreCup(db: Database, cup: Cup): void {
  const entries = db
    .select({ id, rounds })
    .from(cupEntries)
    .where(eq(cupEntries.cup, cup.id))
    .all();
  const ranked = new Set(entryIds(db, rankedIn(cup)));
  const scores = roundsOf(db, cup.id).map(({ round }) => {
    const games = entries.flatMap((entry) => {
      const score = entry.rounds[round - 1];
      return score ? { entry: entry.id, rank: score.order, tiebreak: 0 } : [];
    });
    return scoreRound(games, ranked);
  });
  storeScores(db, rankTotals(entries.map((entry) => totalOf(entry.id, scores))));
}
