import { and, desc, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { rulesOf, type Game } from '../engine/game.ts';
import type { Rules, Setup } from '../engine/rules.ts';
import { shownName } from './records/players.ts';
import { userError } from './user-error.ts';
import { gameById, rulesFor } from './seeds/setups.ts';
import { statement, type Database } from '../db/database.ts';
import { rowByKey } from '../db/rows.ts';
import { IS_LIVE, IS_OVER, sessions } from '../db/schema.ts';
import { readState, stateOf } from '../db/states.ts';

/** A stored game with its player's name, and without what a press does not need. */
export type Session = Omit<typeof sessions.$inferSelect, 'log' | 'progress'> & { name: string };

/** A session with its state read. */
export interface LoadedGame {
  session: Session;
  game: Game;
  rules: Rules;
  state: unknown;
}

export class UnreadableGame extends Error {
  constructor(
    readonly session: number,
    why: string,
    options?: ErrorOptions,
  ) {
    super(`Game ${gameNumber({ id: session })} ${why}`, options);
  }
}

const { log, progress, ...columns } = getTableColumns(sessions);
const { placeholder } = sql;

const WITH_NAME = {
  ...columns,
  name: shownName(sql`${sessions}.player`, sql`${sessions}.guild`),
};

const byId = rowByKey(sessions, WITH_NAME, sessions.id);

export const findSession = (db: Database, id: number): Session | undefined => byId(db)(id);

export function getSession(db: Database, id: number): Session {
  const session = findSession(db, id);
  if (!session) throw userError('game-gone');
  return session;
}

/** Changes the row, and `session` to match. */
export function change(
  db: Database,
  session: Session,
  changes: Partial<Omit<Session, 'name'>>,
): void {
  db.update(sessions).set(changes).where(eq(sessions.id, session.id)).run();
  Object.assign(session, changes);
}

export const modeOf = ({
  day,
  duel,
  party,
}: Pick<Session, 'day' | 'duel' | 'party'>): 'solo' | 'daily' | 'duel' | 'party' =>
  day !== null ? 'daily' : duel !== null ? 'duel' : party !== null ? 'party' : 'solo';

/** Null for a game that stats leave out, such as a lesson. */
export function bucketOf(game: Game, { edition, options }: Setup): string | null {
  const rules = rulesOf(game, edition);
  return rules?.bucket ? rules.bucket(options) : '';
}

export const setupOf = ({ edition, seed, options }: Setup): Setup => ({ edition, seed, options });

export function loadGame(session: Session): LoadedGame {
  const game = gameById(session.game);
  try {
    const rules = rulesFor(game, session);
    const state = stateOf(game, session);
    // A cheap read that trips over JSON that is no state.
    rules.progress(state);
    return { session, game, rules, state };
  } catch (cause) {
    throw new UnreadableGame(
      session.id,
      `has an unreadable state (format ${session.format}, edition ${session.edition})`,
      { cause },
    );
  }
}

/** The state that the game's result is about, even if its player has played on since. */
export const stateAtEnding = ({ session: { firstEnding }, game, state }: LoadedGame): unknown =>
  firstEnding ? readState(game, firstEnding.format, firstEnding.state) : state;

/** The id as people see it, on replays and in `soulseed replay`. */
export const gameNumber = ({ id }: { id: number }): string => id.toString(36);

export const movesIn = (text: string): string[] => text.split('\n').slice(0, -1);

export function movesOf(db: Database, { id }: Session): string[] {
  const row = db.select({ log }).from(sessions).where(eq(sessions.id, id)).get();
  return movesIn(row?.log ?? '');
}

const daily = statement((db) =>
  db
    .select(WITH_NAME)
    .from(sessions)
    .where(
      and(
        eq(sessions.player, placeholder('player')),
        eq(sessions.game, placeholder('game')),
        eq(sessions.day, placeholder('day')),
      ),
    )
    .prepare(),
);

export const findDaily = (
  db: Database,
  player: string,
  game: string,
  day: string,
): Session | undefined => daily(db).get({ player, game, day });

const sides = statement((db) =>
  db
    .select(WITH_NAME)
    .from(sessions)
    .where(eq(sessions.duel, placeholder('duel')))
    .prepare(),
);
export const gamesOfDuel = (db: Database, duel: number): Session[] => sides(db).all({ duel });

export const LIST_PAGE = 25;

export type Listed = Pick<
  typeof sessions.$inferSelect,
  'id' | 'game' | 'seed' | 'day' | 'duel' | 'party' | 'progress' | 'summary'
>;

const listing = (which: SQL): ((db: Database, player: string, page: number) => Listed[]) => {
  const { id, game, seed, day, duel, party, summary } = sessions;
  const query = statement((db) =>
    db
      .select({ id, game, seed, day, duel, party, progress, summary })
      .from(sessions)
      .where(and(eq(sessions.player, placeholder('player')), which))
      .orderBy(desc(id))
      .limit(LIST_PAGE + 1)
      .offset(placeholder('offset'))
      .prepare(),
  );
  return (db, player, page) => query(db).all({ player, offset: page * LIST_PAGE });
};

// Newest first, with one more than a page when another page follows.
export const unfinishedGames = listing(IS_LIVE);
export const finishedGames = listing(IS_OVER);

// Drizzle would bind the limit, and SQLite then plans the query again each time.
const another = statement((db) =>
  db.$client.prepare(
    'select 1 from sessions where player = ? and game = ? and party is null and id <> ? limit 1',
  ),
);

export const isOnlyGameOfItsKind = (db: Database, { player, game, id }: Session): boolean =>
  another(db).get(player, game, id) === undefined;
