import { sql } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Options } from '../../core/options.ts';
import type { Result } from '../../core/rules.ts';

// SQLite uses a partial index only for a query that spells out the same condition.
export const IS_LIVE = sql`status = 'live'`;
export const IS_RANKED = sql`first_attempt = 1 and status <> 'live'`;

export const players = sqliteTable('players', {
  id: text().primaryKey(),
  name: text().notNull(),
});

/** An ordinary press changes no indexed column, so it writes one row and nothing else. */
export const sessions = sqliteTable(
  'sessions',
  {
    id: integer().primaryKey(),
    player: text()
      .notNull()
      .references(() => players.id, { onDelete: 'cascade' }),
    /** Where it was started; null in a DM. */
    guild: text(),
    game: text().notNull(),
    edition: integer().notNull(),
    format: integer().notNull(),
    seed: text().notNull(),
    options: text({ mode: 'json' }).$type<Options>().notNull(),
    code: text().notNull(),
    /** The UTC day of a daily; null otherwise. */
    day: text(),
    private: integer({ mode: 'boolean' }).notNull(),
    status: text({ enum: ['live', 'ended', 'given-up'] }).notNull(),
    revision: integer().notNull(),
    /** `Game.progress`, so that a list of games reads no states. */
    progress: text().notNull(),
    firstAttempt: integer('first_attempt', { mode: 'boolean' }).notNull().default(false),
    hinted: integer({ mode: 'boolean' }).notNull().default(false),
    assisted: integer({ mode: 'boolean' }).notNull().default(false),
    rank: real(),
    tiebreak: real(),
    summary: text(),
    startedAt: integer('started_at').notNull(),
    endedAt: integer('ended_at'),
    /** JSON, parsed only to play, so that an unreadable game can still be exported or put away. */
    state: text().notNull(),
    /** One move a line. */
    log: text().notNull().default(''),
  },
  (table) => [
    // An export reads the options of many games at once, so one bad row would spoil them all.
    check('options_are_json', sql`json_valid(options)`),
    index('sessions_by_code').on(table.player, table.game, table.code),
    index('sessions_live').on(table.player, table.id).where(IS_LIVE),
    index('sessions_ranked')
      .on(table.guild, table.code, table.rank, table.tiebreak, table.endedAt)
      .where(IS_RANKED),
    uniqueIndex('sessions_daily')
      .on(table.player, table.game, table.day)
      .where(sql`day is not null`),
  ],
);

/** Running totals, so that stats cost the same however long a player's history is. */
export const tallies = sqliteTable(
  'tallies',
  {
    player: text()
      .notNull()
      .references(() => players.id, { onDelete: 'cascade' }),
    game: text().notNull(),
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
  (table) => [primaryKey({ columns: [table.player, table.game] })],
);

export const standings = sqliteTable(
  'standings',
  {
    player: text()
      .notNull()
      .references(() => players.id, { onDelete: 'cascade' }),
    guild: text().notNull(),
    game: text().notNull(),
    edition: integer().notNull(),
    /** A day, `week <its Monday>` or `all`. */
    period: text().notNull(),
    rank: real().notNull(),
    tiebreak: real().notNull(),
    dailies: integer().notNull(),
    /** A day's result; null for the longer periods, whose rank is their points, negated. */
    summary: text(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.guild, table.game, table.edition, table.period] }),
    index('standings_in_order').on(
      table.guild,
      table.game,
      table.edition,
      table.period,
      table.rank,
      table.tiebreak,
      table.player,
    ),
  ],
);

export const notebooks = sqliteTable(
  'notebooks',
  {
    player: text()
      .notNull()
      .references(() => players.id, { onDelete: 'cascade' }),
    game: text().notNull(),
    notes: text({ mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.game] })],
);

/** Opening states that took a search to make. */
export const openings = sqliteTable('openings', {
  code: text().primaryKey(),
  state: text().notNull(),
});

/** Keeps a deletion from earning a second try at that day's daily. */
export const spentDailies = sqliteTable('spent_dailies', {
  mark: text().primaryKey(),
  day: text().notNull(),
});

/** The servers that hold their own copy of the commands, to clear when registration moves. */
export const commandServers = sqliteTable('command_servers', { guild: text().primaryKey() });
