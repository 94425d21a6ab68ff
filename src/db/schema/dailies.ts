import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Setup } from '../../engine/rules.ts';
import { playerId } from './players.ts';
import type { PostFailure } from './post-failure.ts';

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

/** Keeps a deletion from earning a second try at that day's daily. */
export const spentDailies = sqliteTable('spent_dailies', {
  mark: text().primaryKey(),
  day: text().notNull(),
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

/** A server's latest daily posts, in the order in which they were claimed. */
export const dailyPosts = sqliteTable(
  'daily_posts',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    /** The date in the server's zone. */
    day: text().notNull(),
    channel: text().notNull(),
    /** One that is `claimed` may or may not have arrived. One that is `waiting` has not. */
    status: text({ enum: ['claimed', 'waiting', 'posted', 'failed'] }).notNull(),
    claimedAt: integer('claimed_at').notNull(),
    /** Until then, no other try at sending it begins. */
    leasedUntil: integer('leased_until').notNull().default(0),
    failure: text({ mode: 'json' }).$type<PostFailure>(),
    /** Null until it is posted, once it is known to be deleted, and for a post from before this table. */
    message: text(),
    /** False if AutoMod would not have its names. */
    named: integer({ mode: 'boolean' }).notNull().default(true),
    games: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
    /** The game whose position it asks about, if any. */
    pollGame: text('poll_game'),
    /** The earlier poll that it answers, with the votes for each choice. */
    answer: text({ mode: 'json' }).$type<{
      game: string;
      day: string;
      votes: Record<string, number>;
    }>(),
    /** A hash of the podiums that it shows. */
    podiums: text(),
    /** When to compare them with the leaderboard again. */
    reviewAt: integer('review_at'),
  },
  (table) => [
    uniqueIndex('daily_posts_by_day').on(table.guild, table.day),
    index('daily_posts_to_review').on(table.reviewAt),
  ],
);

/** The seed of each date's poll as it was first asked, which a new secret must not change. */
export const polls = sqliteTable(
  'polls',
  {
    day: text().primaryKey(),
    /** Null for a poll from before this table, until the bot has started. See `pinOldPolls`. */
    seed: text(),
  },
  (table) => [
    index('polls_unpinned')
      .on(table.day)
      .where(sql`seed is null`),
  ],
);
