import { count, eq, inArray } from 'drizzle-orm';
import { markSpent } from './dailies.ts';
import { sqliteCode, type Database } from '../storage/database.ts';
import { notebooks, openings, players, sessions, standings, tallies } from '../storage/schema.ts';
import { gameNumber, movesIn } from '../playing/session.ts';
import type { Store } from '../store.ts';

export const countGames = (db: Database, player: string): number =>
  db.select({ games: count() }).from(sessions).where(eq(sessions.player, player)).get()?.games ?? 0;

/** Every row that names the player. */
export function exportPlayer(db: Database, player: string): object {
  const games = db.select().from(sessions).where(eq(sessions.player, player)).all();
  return {
    player: db.select().from(players).where(eq(players.id, player)).get() ?? null,
    games: games.map(({ state, log, ...session }) => ({
      ...session,
      id: gameNumber(session),
      moves: movesIn(log),
      // An unfinished daily's state holds its unseen map or its solution.
      state: session.day !== null && session.status === 'live' ? null : state,
    })),
    tallies: db.select().from(tallies).where(eq(tallies.player, player)).all(),
    standings: db.select().from(standings).where(eq(standings.player, player)).all(),
    notebooks: db.select().from(notebooks).where(eq(notebooks.player, player)).all(),
  };
}

function deleteRows(db: Database, player: string, today: string): void {
  markSpent(db, player, today);
  // A kept board's code spells out a seed that the player typed. It is made again if needed.
  const codes = db
    .select({ code: sessions.code })
    .from(sessions)
    .where(eq(sessions.player, player));
  db.delete(openings).where(inArray(openings.code, codes)).run();
  // Every other table cascades from this one.
  db.delete(players).where(eq(players.id, player)).run();
}

export async function deletePlayer(
  { db, writer }: Store,
  player: string,
  today: string,
): Promise<void> {
  await writer.write(() => deleteRows(db, player, today));
  try {
    // The write-ahead log still holds the old pages, and a quiet bot would keep them for weeks.
    db.$client.pragma('wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // The deletion stands, so the player must not hear that nothing changed.
    if (sqliteCode(error) !== 'SQLITE_FULL') throw error;
  }
}
