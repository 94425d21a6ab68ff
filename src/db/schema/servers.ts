import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** What `/setup` chose. */
export const servers = sqliteTable(
  'servers',
  {
    guild: text().primaryKey(),
    /** Null while the post is off. */
    channel: text(),
    hour: integer().notNull().default(0),
    zone: text().notNull().default('UTC'),
    /** The games left out, so that a game added later is in. */
    without: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
    private: integer({ mode: 'boolean' }).notNull().default(false),
    /** Pinged by the daily post and by cups. */
    role: text(),
    /** Seeds that members typed are not shown, and codes do not spell them out. */
    hidesSeeds: integer('hides_seeds', { mode: 'boolean' }).notNull().default(false),
    /** Null follows `locale`, the server's own at the last `/setup`. */
    language: text(),
    locale: text().notNull(),
  },
  (table) => [
    index('servers_posting')
      .on(table.zone)
      .where(sql`channel is not null`),
  ],
);
