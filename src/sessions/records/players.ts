import { and, eq, sql } from 'drizzle-orm';
import type { Game } from '../../core/game.ts';
import { statement, type Database } from '../storage/database.ts';
import { notebooks, players } from '../storage/schema.ts';
import type { Player } from '../playing/session.ts';

const { placeholder } = sql;

const upsertPlayer = statement((db) =>
  db
    .insert(players)
    .values({ id: placeholder('id'), name: placeholder('name') })
    .onConflictDoUpdate({
      target: players.id,
      set: { name: sql`excluded.name` },
      setWhere: sql`name <> excluded.name`,
    })
    .prepare(),
);

/** Standings show a stored name, because a mention of someone a phone has not seen shows a number. */
export function rememberPlayer(db: Database, { id, name }: Player): void {
  upsertPlayer(db).run({ id, name });
}

const selectNotebook = statement((db) =>
  db
    .select({ notes: notebooks.notes })
    .from(notebooks)
    .where(
      and(eq(notebooks.player, placeholder('player')), eq(notebooks.game, placeholder('game'))),
    )
    .prepare(),
);

export const readNotebook = (db: Database, player: string, game: Game): unknown =>
  selectNotebook(db).get({ player, game: game.id })?.notes ?? game.notebook?.blank;

const upsertNotebook = statement((db) =>
  db
    .insert(notebooks)
    .values({
      player: placeholder('player'),
      game: placeholder('game'),
      notes: placeholder('notes'),
    })
    .onConflictDoUpdate({
      target: [notebooks.player, notebooks.game],
      set: { notes: sql`excluded.notes` },
    })
    .prepare(),
);

export function writeNotebook(db: Database, player: string, game: Game, notes: unknown): void {
  upsertNotebook(db).run({ player, game: game.id, notes });
}
