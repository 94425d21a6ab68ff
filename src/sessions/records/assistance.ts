import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { seedKeyOf } from '../seeds/codes.ts';
import { gameById } from '../seeds/setups.ts';
import { statement, type Database } from '../../db/database.ts';
import { helped, IS_LIVE, sessions } from '../../db/schema.ts';

// Help belongs to a player and a game's luck, however it came and whichever board it came on.

const { placeholder } = sql;

const selectHelp = statement((db) =>
  db
    .select()
    .from(helped)
    .where(and(eq(helped.player, placeholder('player')), eq(helped.luck, placeholder('luck'))))
    .prepare(),
);

export const hasHadAssistance = (db: Database, player: string, game: Game, setup: Setup): boolean =>
  selectHelp(db).get({ player, luck: seedKeyOf(game, setup) }) !== undefined;

const insertHelp = statement((db) =>
  db
    .insert(helped)
    .values({ player: placeholder('player'), luck: placeholder('luck') })
    .onConflictDoNothing()
    .prepare(),
);

// Naming the game here would make SQLite read all the player's games of it, by `sessions_by_code`.
const boardsOfSeeds = statement((db) =>
  db
    .select({
      id: sessions.id,
      game: sessions.game,
      edition: sessions.edition,
      seed: sessions.seed,
      options: sessions.options,
    })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, placeholder('player')),
        IS_LIVE,
        sql`${sessions.seed} in (select value from json_each(${placeholder('seeds')}))`,
        isNull(sessions.party),
      ),
    )
    .prepare(),
);

type Board = Setup & { game: string };

const luckOfBoard = (board: Board): string => seedKeyOf(gameById(board.game), board);

/** Marks the player's unfinished boards with the luck of any of these, and those they start later. */
export function noteAssistance(db: Database, player: string, ...seen: Board[]): void {
  const lucks = new Set(seen.map(luckOfBoard));
  for (const luck of lucks) insertHelp(db).run({ player, luck });
  const seeds = JSON.stringify(seen.map(({ seed }) => seed));
  for (const board of boardsOfSeeds(db).all({ player, seeds })) {
    if (!lucks.has(luckOfBoard(board))) continue;
    db.update(sessions)
      .set({ hinted: true, assisted: sql`assisted or ended_at is null` })
      .where(eq(sessions.id, board.id))
      .run();
  }
}
