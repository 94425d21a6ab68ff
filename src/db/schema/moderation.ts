import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Members who may not take part in a server. It names no player row, so it outlasts a deletion. */
export const bars = sqliteTable(
  'bars',
  { guild: text().notNull(), player: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.guild, table.player] }),
    index('bars_by_player').on(table.player),
  ],
);

/** What each moderator did, which `/mod` lists. */
export const modActions = sqliteTable(
  'mod_actions',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    kind: text({ enum: ['strike', 'restore', 'bar', 'unbar', 'season'] }).notNull(),
    /** These two are null once that person has deleted their data. */
    moderator: text(),
    player: text(),
    /** The result that was struck or restored, as its kind and key, or the number of the season that began. */
    subject: text(),
    at: integer().notNull(),
  },
  (table) => [
    index('mod_actions_by_guild').on(table.guild, table.id),
    index('mod_actions_by_player').on(table.player),
    index('mod_actions_by_moderator').on(table.moderator),
  ],
);

/** Each season of a server after its first. */
export const seasons = sqliteTable(
  'seasons',
  {
    guild: text().notNull(),
    number: integer().notNull(),
    startedAt: integer('started_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guild, table.number] })],
);
