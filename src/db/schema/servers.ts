import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** What `/setup` chose, and how far the daily post has got. */
export const servers = sqliteTable('servers', {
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
  /** Why posts have stopped until the next `/setup`. */
  stopped: text({ enum: ['channel', 'access', 'permissions'] }),
  /** The date in `zone` of the last post that is known to have been made. */
  postedDay: text('posted_day'),
  /** A post that was begun and may or may not have arrived. */
  attempt: text({ mode: 'json' }).$type<{ day: string; channel: string; at: number }>(),
  /** Until then, that attempt is one process's alone. */
  leasedUntil: integer('leased_until').notNull().default(0),
});
