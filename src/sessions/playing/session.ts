import { and, desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Game } from '../../core/game.ts';
import { statement, type Database } from '../storage/database.ts';
import { Refusal } from '../refusal.ts';
import { IS_LIVE, players, sessions } from '../storage/schema.ts';
import { gameById } from '../seeds/setups.ts';

export interface Player {
  id: string;
  name: string;
}

/** A stored game with its player's name, and without its log, which a press does not need. */
export type Session = Omit<typeof sessions.$inferSelect, 'log'> & { name: string };

/** A session with its state read. */
export interface LoadedGame {
  session: Session;
  game: Game;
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

const { log, ...columns } = getTableColumns(sessions);
const { placeholder } = sql;

const WITH_NAME = {
  ...columns,
  name: sql<string>`(select ${players.name} from ${players} where ${players}.id = player)`,
};

const byId = statement((db) =>
  db
    .select(WITH_NAME)
    .from(sessions)
    .where(eq(sessions.id, placeholder('id')))
    .prepare(),
);

export function getSession(db: Database, id: number): Session {
  const session = byId(db).get({ id });
  if (session) return session;
  throw new Refusal(
    'That game is no longer stored: it was replaced, or its player deleted their data. ' +
      '`/help` shows how to start a new one.',
  );
}

export function loadGame(session: Session): LoadedGame {
  const game = gameById(session.game);
  if (session.format !== game.format || session.edition !== game.edition) {
    throw new UnreadableGame(
      session.id,
      `is in format ${session.format}, edition ${session.edition}`,
    );
  }
  try {
    const state: unknown = JSON.parse(session.state);
    // A cheap read that trips over JSON that is no state.
    game.progress(state);
    return { session, game, state };
  } catch (cause) {
    throw new UnreadableGame(session.id, 'has an unreadable state', { cause });
  }
}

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

export const UNFINISHED_PAGE = 25;

export type Unfinished = Pick<Session, 'id' | 'game' | 'seed' | 'day' | 'progress'>;

const unfinished = statement((db) =>
  db
    .select({
      id: sessions.id,
      game: sessions.game,
      seed: sessions.seed,
      day: sessions.day,
      progress: sessions.progress,
    })
    .from(sessions)
    .where(and(eq(sessions.player, placeholder('player')), IS_LIVE))
    .orderBy(desc(sessions.id))
    .limit(UNFINISHED_PAGE + 1)
    .offset(placeholder('offset'))
    .prepare(),
);

/** Newest first, with one more than a page when another page follows. */
export const unfinishedGames = (db: Database, player: string, page: number): Unfinished[] =>
  unfinished(db).all({ player, offset: page * UNFINISHED_PAGE });

const firstTwo = statement((db) =>
  db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.player, placeholder('player')), eq(sessions.game, placeholder('game'))))
    .limit(2)
    .prepare(),
);

export const isOnlyGameOfItsKind = (db: Database, { player, game }: Session): boolean =>
  firstTwo(db).all({ player, game }).length === 1;
