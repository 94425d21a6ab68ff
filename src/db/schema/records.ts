import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Result } from '../../engine/rules.ts';
import { playerId } from './players.ts';
import { messageRef } from './sessions.ts';

/** Running totals, so that stats cost the same however long a player's history is. */
export const tallies = sqliteTable(
  'tallies',
  {
    player: playerId(),
    game: text().notNull(),
    /** A `StatsBucket`'s id. The streak is kept in the first, whose id is ''. */
    bucket: text().notNull().default(''),
    games: integer().notNull(),
    wins: integer().notNull(),
    bests: text({ mode: 'json' }).$type<Result['bests']>().notNull(),
    /** The latest games' points, oldest first. */
    form: text({ mode: 'json' }).$type<[session: number, points: number][]>().notNull(),
    /** The run of finished dailies that ends on `streakDay`. */
    streak: integer().notNull(),
    streakDay: text('streak_day'),
    longestStreak: integer('longest_streak').notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.game, table.bucket] })],
);

/** A row whose dailies have all been struck stays, so that the strike can be undone. */
export const IS_STANDING = sql`dailies > 0`;

export const standings = sqliteTable(
  'standings',
  {
    player: playerId(),
    guild: text().notNull(),
    game: text().notNull(),
    /** A day, `week <its Monday>`, `month <2026-12>`, `all` for the first season, or `season <2>`. */
    period: text().notNull(),
    rank: real().notNull(),
    tiebreak: real().notNull(),
    dailies: integer().notNull(),
    /** A day's result; null for the longer periods, whose rank is their points, negated. */
    summary: messageRef(),
    /** The season that a day's result counts in. */
    season: integer().notNull().default(1),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.guild, table.game, table.period] }),
    index('standings_in_order')
      .on(table.guild, table.game, table.period, table.rank, table.tiebreak, table.player)
      .where(IS_STANDING),
  ],
);
