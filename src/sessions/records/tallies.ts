import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { tallies } from '../../db/schema/records.ts';

export type Tally = typeof tallies.$inferSelect;

export const readTally = (db: Database, player: string, game: string, bucket: string): Tally =>
  db
    .select()
    .from(tallies)
    .where(and(eq(tallies.player, player), eq(tallies.game, game), eq(tallies.bucket, bucket)))
    .get() ?? {
    player,
    game,
    bucket,
    games: 0,
    wins: 0,
    bests: [],
    form: [],
    streak: 0,
    streakDay: null,
    longestStreak: 0,
  };

export function writeTally(db: Database, row: Tally): void {
  db.insert(tallies)
    .values(row)
    .onConflictDoUpdate({ target: [tallies.player, tallies.game, tallies.bucket], set: row })
    .run();
}
