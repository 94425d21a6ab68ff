import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** One row, about this copy of the bot. */
export const installation = sqliteTable('installation', {
  /** Random. It keys the dailies' seeds unless the host sets DAILY_SECRET. */
  secret: text().notNull(),
  /** The highest id that a game has ever had, so that no id is used twice. */
  lastSession: integer('last_session').notNull(),
});

/** The servers that hold their own copy of the commands, to clear when registration moves. */
export const commandServers = sqliteTable('command_servers', { guild: text().primaryKey() });

/** The servers that the bot is no longer in, and since when. */
export const removals = sqliteTable('removals', {
  guild: text().primaryKey(),
  at: integer().notNull(),
});
