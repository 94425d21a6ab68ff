import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Game } from '../../core/game.ts';
import type { Setup } from '../../core/rules.ts';
import { luckOf } from '../seeds/codes.ts';
import { statement, type Database } from '../storage/database.ts';
import { helped, IS_LIVE, sessions } from '../storage/schema.ts';

// Help belongs to a player and a game's luck, however it came and whichever board it came on.

const { placeholder } = sql;

const selectHelp = statement((db) =>
  db
    .select()
    .from(helped)
    .where(and(eq(helped.player, placeholder('player')), eq(helped.luck, placeholder('luck'))))
    .prepare(),
);

export const hasHadHelp = (db: Database, player: string, game: Game, setup: Setup): boolean =>
  selectHelp(db).get({ player, luck: luckOf(game, setup) }) !== undefined;

const insertHelp = statement((db) =>
  db
    .insert(helped)
    .values({ player: placeholder('player'), luck: placeholder('luck') })
    .onConflictDoNothing()
    .prepare(),
);

const boardsOfSeed = statement((db) =>
  db
    .select({
      id: sessions.id,
      edition: sessions.edition,
      seed: sessions.seed,
      options: sessions.options,
    })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, placeholder('player')),
        IS_LIVE,
        eq(sessions.game, placeholder('game')),
        eq(sessions.seed, placeholder('seed')),
        isNull(sessions.party),
      ),
    )
    .prepare(),
);

/** Marks the player's unfinished boards with this luck, and those they start later. */
export function noteHelp(db: Database, player: string, game: Game, setup: Setup): void {
  const luck = luckOf(game, setup);
  insertHelp(db).run({ player, luck });
  for (const board of boardsOfSeed(db).all({ player, game: game.id, seed: setup.seed })) {
    if (luckOf(game, board) !== luck) continue;
    db.update(sessions)
      .set({ hinted: true, assisted: sql`assisted or ended_at is null` })
      .where(eq(sessions.id, board.id))
      .run();
  }
}
