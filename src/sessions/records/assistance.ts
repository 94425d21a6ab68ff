import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { assistance } from '../../db/schema/players.ts';
import { IS_LIVE, sessions } from '../../db/schema/sessions.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { seedKeyOf } from '../seeds/codes.ts';
import { gameById } from '../seeds/setups.ts';

// Help belongs to a player and a seed key, however it came and whichever board it came on.

export const hasHadAssistance = (db: Database, player: string, game: Game, setup: Setup): boolean =>
  db
    .select()
    .from(assistance)
    .where(and(eq(assistance.player, player), eq(assistance.seedKey, seedKeyOf(game, setup))))
    .get() !== undefined;

const { id, game, edition, seed, options } = sessions;
const BOARD = { id, game, edition, seed, options };

type Board = Setup & { game: string };

const keyOf = (board: Board): string => seedKeyOf(gameById(board.game), board);

/** After help with, or a sight of, these games: marks the player's tries at them, now and later. */
export function noteAssistance(db: Database, player: string, ...seen: { id: number }[]): void {
  const ids = seen.map((each) => each.id);
  const boards = db.select(BOARD).from(sessions).where(inArray(id, ids)).all();
  const keys = new Set(boards.map(keyOf));
  for (const seedKey of keys)
    db.insert(assistance).values({ player, seedKey }).onConflictDoNothing().run();

  const seeds = boards.map((board) => board.seed);
  // Naming the game here would make SQLite read all the player's games of it, by `sessions_by_code`.
  const tries = db
    .select(BOARD)
    .from(sessions)
    .where(
      and(eq(sessions.player, player), IS_LIVE, inArray(seed, seeds), isNull(sessions.votesNeeded)),
    )
    .all();
  for (const board of tries.filter((each) => keys.has(keyOf(each)))) {
    db.update(sessions)
      .set({ hinted: true, assisted: sql`assisted or ended_at is null` })
      .where(eq(id, board.id))
      .run();
  }
}
