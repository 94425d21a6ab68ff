import { sql, type NotNull } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
  type SQLiteIntegerBuilderInitial,
} from 'drizzle-orm/sqlite-core';
import type { Options } from '../../engine/options.ts';
import { players } from './players.ts';
import type { PostFailure } from './post-failure.ts';

// SQLite uses a partial index only for a query that spells out the same condition.
export const IS_SEALED = sql`sealed = 1`;
export const NEEDS_EDIT = sql`unshown > 0 and message is not null`;

export const cups = sqliteTable(
  'cups',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    /** Where its messages are posted. */
    channel: text().notNull(),
    name: text().notNull(),
    /** The server's when it was started, for a server that has no settings. */
    language: text().notNull(),
    opensAt: integer('opens_at').notNull(),
    closesAt: integer('closes_at').notNull(),
    /** Once it is set, no round can be begun, whatever the clock says. */
    ending: text({ enum: ['closed', 'cancelled'] }),
    /** Its seeds and results are secret. This is cleared once, when an ended cup has been scored. */
    sealed: integer({ mode: 'boolean' }).notNull().default(true),
  },
  (table) => [
    index('cups_by_guild').on(table.guild, table.closesAt),
    index('cups_sealed').on(table.closesAt).where(IS_SEALED),
  ],
);

const cupId = (): NotNull<SQLiteIntegerBuilderInitial<''>> =>
  integer()
    .notNull()
    .references(() => cups.id, { onDelete: 'cascade' });

export const cupRounds = sqliteTable(
  'cup_rounds',
  {
    cup: cupId(),
    /** From 1. */
    round: integer().notNull(),
    game: text().notNull(),
    edition: integer().notNull(),
    options: text({ mode: 'json' }).$type<Options>().notNull(),
    seed: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.cup, table.round] }),
    index('cup_rounds_by_seed').on(table.seed),
  ],
);

/**
 * An entrant's place and points in one round. Null if they did not finish it. `order` is their place
 * among all who did, struck or not, from which the round can be scored again without its games.
 */
export type RoundScore = { order: number; place: number; points: number } | null;

export const cupEntries = sqliteTable(
  'cup_entries',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    cup: cupId(),
    /** Null once they have deleted their data. The row stays, so that the others keep their places. */
    player: text().references(() => players.id, { onDelete: 'set null' }),
    struck: integer({ mode: 'boolean' }).notNull().default(false),
    /** From here on, the columns are set at the close. An absent entrant had left the server by then. */
    absent: integer({ mode: 'boolean' }).notNull().default(false),
    /** Orders the table, lowest first. Entrants who tie have the same. */
    rank: integer().notNull().default(0),
    points: integer().notNull().default(0),
    rounds: text({ mode: 'json' }).$type<RoundScore[]>().notNull().default([]),
  },
  (table) => [
    uniqueIndex('cup_entries_by_player').on(table.player, table.cup),
    index('cup_entries_in_order').on(table.cup, table.rank),
  ],
);

/** Keeps a deletion from earning a second try at a cup. The marks go when it ends. */
export const spentCups = sqliteTable(
  'spent_cups',
  { cup: cupId(), mark: text().notNull() },
  (table) => [primaryKey({ columns: [table.cup, table.mark] })],
);

/** A cup's messages: those that are posted, and those still to be. */
export const cupPosts = sqliteTable(
  'cup_posts',
  {
    cup: cupId(),
    kind: text({ enum: ['announcement', 'opening', 'results'] }).notNull(),
    channel: text().notNull(),
    /** When it is next tried. Null once it is posted or given up. */
    dueAt: integer('due_at'),
    /** Set while a try has begun and may or may not have arrived. */
    claimedAt: integer('claimed_at'),
    message: text(),
    failure: text({ mode: 'json' }).$type<PostFailure>(),
    /** Changes that the message does not show yet. */
    unshown: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.cup, table.kind] }),
    index('cup_posts_due')
      .on(table.dueAt)
      .where(sql`due_at is not null`),
    index('cup_posts_unshown').on(table.unshown).where(NEEDS_EDIT),
  ],
);
