import { sql, type NotNull } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
  type SQLiteTextBuilderInitial,
} from 'drizzle-orm/sqlite-core';
import type { Options } from '../engine/options.ts';
import type { Result, Setup } from '../engine/rules.ts';
import type { Language, MessageRef } from '../i18n/translator.ts';

// SQLite uses a partial index only for a query that spells out the same condition.
export const IS_LIVE = sql`status = 'live'`;
export const IS_OVER = sql`status <> 'live'`;
export const IS_RANKED = sql`first_attempt = 1 and ended_at is not null`;

export const players = sqliteTable('players', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** Null follows their Discord. */
  language: text(),
  /** They asked for Unicode emoji in place of the bot's tiles. */
  unicode: integer({ mode: 'boolean' }).notNull().default(false),
});

const playerId = (): NotNull<SQLiteTextBuilderInitial<'', [string, ...string[]], undefined>> =>
  text()
    .notNull()
    .references(() => players.id, { onDelete: 'cascade' });

/** What a server called the player when they last played there. */
export const nicknames = sqliteTable(
  'nicknames',
  { player: playerId(), guild: text().notNull(), name: text().notNull() },
  (table) => [primaryKey({ columns: [table.player, table.guild] })],
);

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
    /** The UTC day of a daily; null otherwise. */
    day: text(),
    /** The duel that it is one side of, which may since have been deleted. */
    duel: integer(),
    /** In a party, the votes that play a move. `player` is then its starter. */
    party: integer(),
    private: integer({ mode: 'boolean' }).notNull(),
    status: text({ enum: ['live', 'ended', 'given-up'] }).notNull(),
    revision: integer().notNull(),
    /** `Rules.progress`, so that a list of games reads no states. */
    progress: text({ mode: 'json' }).$type<MessageRef>().notNull(),
    firstAttempt: integer('first_attempt', { mode: 'boolean' }).notNull().default(false),
    /** The player has had help, before or after the first ending. */
    hinted: integer({ mode: 'boolean' }).notNull().default(false),
    /** From here to `endedAt`, the columns describe the first ending, and nothing changes them after it. */
    assisted: integer({ mode: 'boolean' }).notNull().default(false),
    rank: real(),
    tiebreak: real(),
    summary: text({ mode: 'json' }).$type<MessageRef>(),
    /** A daily that ended after its day's grace. */
    late: integer({ mode: 'boolean' }).notNull().default(false),
    endedAt: integer('ended_at'),
    /** The state at the first ending, once the player has played on from it. */
    firstEnding: text('first_ending', { mode: 'json' }).$type<{ format: number; state: string }>(),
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

/** Running totals, so that stats cost the same however long a player's history is. */
export const tallies = sqliteTable(
  'tallies',
  {
    player: playerId(),
    game: text().notNull(),
    /** A `Ledger`'s id. The streak is kept in the first, whose id is ''. */
    bucket: text('ledger').notNull().default(''),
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

export const standings = sqliteTable(
  'standings',
  {
    player: playerId(),
    guild: text().notNull(),
    game: text().notNull(),
    /** A day, `week <its Monday>`, `month <2026-12>` or `all`. */
    period: text().notNull(),
    rank: real().notNull(),
    tiebreak: real().notNull(),
    dailies: integer().notNull(),
    /** A day's result; null for the longer periods, whose rank is their points, negated. */
    summary: text({ mode: 'json' }).$type<MessageRef>(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.guild, table.game, table.period] }),
    index('standings_in_order').on(
      table.guild,
      table.game,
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
    player: playerId(),
    game: text().notNull(),
    notes: text({ mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.game] })],
);

/** The games that a player has had help with, by `luckOf`. It outlasts any one board. */
export const helped = sqliteTable(
  'helped',
  { player: playerId(), luck: text().notNull() },
  (table) => [primaryKey({ columns: [table.player, table.luck] })],
);

/** Each day's game as it was first dealt, which an upgrade later that day must not change. */
export const dailies = sqliteTable(
  'dailies',
  {
    game: text().notNull(),
    day: text().notNull(),
    setup: text({ mode: 'json' }).$type<Setup>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.game, table.day] })],
);

/** Opening states that took a search to make. */
export const openings = sqliteTable('openings', {
  /** A hash of the code and the state's format, so that no seed is spelt out here. */
  key: text().primaryKey(),
  state: text().notNull(),
});

/** Keeps a deletion from earning a second try at that day's daily. */
export const spentDailies = sqliteTable('spent_dailies', {
  mark: text().primaryKey(),
  day: text().notNull(),
});

/** The servers that hold their own copy of the commands, to clear when registration moves. */
export const commandServers = sqliteTable('command_servers', { guild: text().primaryKey() });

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

/** Each member of a party: their latest vote, and their part in the moves that were played. */
export const voters = sqliteTable(
  'voters',
  {
    session: integer()
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    player: playerId(),
    /** The position that `move` is for. */
    revision: integer().notNull(),
    move: text().notNull(),
    /** Orders the votes on one position, so that the earlier wins a tie. */
    turn: integer().notNull(),
    counted: integer().notNull().default(0),
    /** The sum of `Extras.costOf` over the counted votes. */
    cost: real().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.session, table.player] }),
    index('voters_by_player').on(table.player),
  ],
);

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

/** Votes on the position of a daily post. They are dropped once a later post has shown them. */
export const pollVotes = sqliteTable(
  'poll_votes',
  { player: playerId(), guild: text().notNull(), day: text().notNull(), choice: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.player, table.guild, table.day] }),
    index('poll_votes_by_post').on(table.guild, table.day),
  ],
);
