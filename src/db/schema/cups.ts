import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const cups = sqliteTable('cups', {
  id: integer().primaryKey({ autoIncrement: true }),
  guild: text().notNull(),
  /** Until then, its seeds and results are sealed. */
  closesAt: integer('closes_at').notNull(),
});
