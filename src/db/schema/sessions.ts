import { sql } from 'drizzle-orm';
import {
  check,
  customType,
  index,
  integer,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Options } from '../../engine/options.ts';
import type { MessageRef } from '../../i18n/translator.ts';
import { playerId } from './players.ts';

// SQLite uses a partial index only for a query that spells out the same condition.
export const IS_LIVE = sql`status = 'live'`;
export const IS_OVER = sql`status <> 'live'`;
export const IS_RANKED = sql`first_attempt = 1 and ended_at is not null`;
export const IS_UNCOUNTED = sql`uncounted = 1`;

/** A damaged one reads as null, so that one bad row spoils no list or export. */
export const messageRef = customType<{ data: MessageRef | null; driverData: string }>({
  dataType: () => 'text',
  toDriver: (message) => JSON.stringify(message),
  fromDriver(json) {
    try {
      return JSON.parse(json) as MessageRef;
    } catch {
      return null;
    }
  },
});

/** An ordinary press changes no indexed column, so it writes one row and nothing else. */
export const sessions = sqliteTable(
  'sessions',
  {
    id: integer().primaryKey(),
    player: playerId(),
    /** Where it was started; null in a DM. */
    guild: text(),
    game: text().notNull(),
    edition: integer().notNull(),
    format: integer().notNull(),
    seed: text().notNull(),
    options: text({ mode: 'json' }).$type<Options>().notNull(),
    code: text().notNull(),
    /** The date of a daily; null otherwise. */
    day: text(),
    /** A daily that ends after this is too late to count. */
    dueAt: integer('due_at'),
    /** The duel that it is one side of, which may since have been deleted. */
    duel: integer(),
    /** In a party, the votes that play a move. `player` is then its starter. */
    votesNeeded: integer('votes_needed'),
    /** The cup that it is a round of, and which round, from 1. */
    cup: integer(),
    round: integer(),
    private: integer({ mode: 'boolean' }).notNull(),
    status: text({ enum: ['live', 'ended', 'given-up'] }).notNull(),
    revision: integer().notNull(),
    /** `Rules.progress`, so that a list of games reads no states. */
    progress: messageRef().notNull(),
    firstAttempt: integer('first_attempt', { mode: 'boolean' }).notNull().default(false),
    /** The player has had help, before or after the first ending. */
    hinted: integer({ mode: 'boolean' }).notNull().default(false),
    /** From here to `endedAt`, the columns describe the first ending, and nothing changes them after it. */
    assisted: integer({ mode: 'boolean' }).notNull().default(false),
    rank: real(),
    tiebreak: real(),
    summary: messageRef(),
    /** A daily that ended after `dueAt`. */
    late: integer({ mode: 'boolean' }).notNull().default(false),
    endedAt: integer('ended_at'),
    /** It ended while its result was sealed, and stats do not have it yet. */
    uncounted: integer({ mode: 'boolean' }).notNull().default(false),
    /** Its player has posted a card of it, so even a private game counts on the cards of its code. */
    shared: integer({ mode: 'boolean' }).notNull().default(false),
    /** JSON of the format and state at the first ending, once the player has played on from it. */
    firstEnding: text('first_ending'),
    startedAt: integer('started_at').notNull(),
    /** JSON, parsed only to play, so that an unreadable game can still be exported or put away. */
    state: text().notNull(),
    /** One move a line. */
    log: text().notNull().default(''),
  },
  (table) => [
    // An export reads the options of many games at once, so one bad row would spoil them all.
    check('options_are_json', sql`json_valid(options)`),
    index('sessions_by_code').on(table.player, table.game, table.code),
    uniqueIndex('sessions_duel')
      .on(table.duel, table.player)
      .where(sql`duel is not null`),
    uniqueIndex('sessions_cup')
      .on(table.cup, table.round, table.player)
      .where(sql`cup is not null`),
    index('sessions_uncounted').on(table.player, table.id).where(IS_UNCOUNTED),
    // All that a manager's figures read.
    index('sessions_by_start')
      .on(
        table.guild,
        table.startedAt,
        table.player,
        table.id,
        table.game,
        table.day,
        table.duel,
        table.cup,
        table.votesNeeded,
      )
      .where(sql`guild is not null`),
    index('sessions_over').on(table.player, table.id).where(IS_OVER),
    index('sessions_live').on(table.player, table.id).where(IS_LIVE),
    index('sessions_ranked')
      .on(table.guild, table.code, table.rank, table.tiebreak, table.endedAt)
      .where(IS_RANKED),
    uniqueIndex('sessions_daily')
      .on(table.player, table.game, table.day)
      .where(sql`day is not null`),
  ],
);

/** Opening states that took a search to make. */
export const openings = sqliteTable('openings', {
  /** A hash of the code and the state's format, so that no seed is spelt out here. */
  key: text().primaryKey(),
  state: text().notNull(),
});
