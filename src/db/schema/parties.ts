import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { playerId } from './players.ts';
import { sessions } from './sessions.ts';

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
    /** Null once the vote is withdrawn. */
    move: text(),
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
