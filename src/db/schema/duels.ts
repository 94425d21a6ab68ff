import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Options } from '../../engine/options.ts';
import type { Language } from '../../i18n/translator.ts';

export const duels = sqliteTable(
  'duels',
  {
    /** Random, and below every session's id. */
    id: integer().primaryKey(),
    game: text().notNull(),
    edition: integer().notNull(),
    seed: text().notNull(),
    options: text({ mode: 'json' }).$type<Options>().notNull(),
    /** Its challenger chose the seed, so it is on nobody's record and the seed stays open to others. */
    friendly: integer({ mode: 'boolean' }).notNull().default(false),
    guild: text(),
    /** Null once they have deleted their data, which also closes the duel. */
    challenger: text(),
    /** Null in an open duel until somebody takes the seat. A closed one keeps only a stored player's id. */
    opponent: text(),
    expiresAt: integer('expires_at').notNull(),
    /** The winner's side, or why there is none. Null while it is open. */
    outcome: text({ enum: ['challenger', 'opponent', 'drawn', 'declined', 'withdrawn', 'lapsed'] }),
    rematched: integer({ mode: 'boolean' }).notNull().default(false),
    /** Where its message is, and its language. Null where the bot can edit it only when it is pressed. */
    message: text({ mode: 'json' }).$type<{
      channel: string;
      message: string;
      language: Language;
    }>(),
    /** Changes that its message does not show yet. */
    unshown: integer().notNull().default(0),
  },
  (table) => [
    index('duels_by_seed').on(table.seed),
    index('duels_by_challenger').on(table.challenger),
    index('duels_by_opponent').on(table.opponent),
    index('duels_open')
      .on(table.expiresAt)
      .where(sql`outcome is null`),
    index('duels_unshown')
      .on(table.unshown)
      .where(sql`unshown > 0`),
  ],
);
