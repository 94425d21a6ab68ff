import { index, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Setup } from '../../engine/rules.ts';
import { playerId } from './players.ts';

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
