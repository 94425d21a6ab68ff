import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Options } from '../../engine/options.ts';
import type { Language } from '../../i18n/translator.ts';
import { playerId, players } from './players.ts';

export const duels = sqliteTable(
  'duels',
  {
    /** Random, and below every session's id. */
    id: integer().primaryKey(),
    game: text().notNull(),
    edition: integer().notNull(),
    seed: text().notNull(),
    options: text({ mode: 'json' }).$type<Options>().notNull(),
    guild: text(),
    challenger: playerId(),
    /** Null until somebody takes the open seat. */
    opponent: text().references(() => players.id, { onDelete: 'cascade' }),
    expiresAt: integer('expires_at').notNull(),
    /** The winner's side, or why there is none. Null while it is open. */
    outcome: text({ enum: ['challenger', 'opponent', 'drawn', 'declined', 'withdrawn', 'lapsed'] }),
    rematched: integer({ mode: 'boolean' }).notNull().default(false),
    /** Where its card is and what it speaks, known from the first press on it. */
    card: text({ mode: 'json' }).$type<{ channel: string; message: string; language: Language }>(),
    /** Changes that its card does not show yet. */
    unshown: integer().notNull().default(0),
  },
  (table) => [
    uniqueIndex('duels_by_seed').on(table.seed),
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
