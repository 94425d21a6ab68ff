import type { NotNull } from 'drizzle-orm';
import {
  integer,
  primaryKey,
  sqliteTable,
  text,
  type SQLiteTextBuilderInitial,
} from 'drizzle-orm/sqlite-core';

export const players = sqliteTable('players', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** Null follows their Discord. */
  language: text(),
  /** They asked for Unicode emoji in place of the bot's tiles. */
  unicode: integer({ mode: 'boolean' }).notNull().default(false),
  /** The zone of the server that they last played in, which their DMs keep. */
  zone: text().notNull().default('UTC'),
});

export const playerId = (): NotNull<
  SQLiteTextBuilderInitial<'', [string, ...string[]], undefined>
> =>
  text()
    .notNull()
    .references(() => players.id, { onDelete: 'cascade' });

/** What a server called the player when they last played there. */
export const nicknames = sqliteTable(
  'nicknames',
  { player: playerId(), guild: text().notNull(), name: text().notNull() },
  (table) => [primaryKey({ columns: [table.player, table.guild] })],
);

/** What each game keeps about a player between games, such as drills and stars. */
export const playerData = sqliteTable(
  'player_data',
  {
    player: playerId(),
    game: text().notNull(),
    data: text({ mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.game] })],
);

/** The games that a player has had help with, by `seedKeyOf`. It outlasts any one board. */
export const assistance = sqliteTable(
  'assistance',
  { player: playerId(), seedKey: text('seed_key').notNull() },
  (table) => [primaryKey({ columns: [table.player, table.seedKey] })],
);
