import { and, eq, sql } from 'drizzle-orm';
import type { Result } from '../../core/rules.ts';
import { readNotebook, writeNotebook } from '../records/players.ts';
import { enterDaily } from '../records/standings.ts';
import { tally } from '../records/stats.ts';
import { statement, type Database } from '../storage/database.ts';
import { sessions } from '../storage/schema.ts';
import type { Store } from '../store.ts';
import type { LoadedGame, Session } from './session.ts';

// Each of these runs inside a Writer's transaction.

export type Moved = { ok: true; loaded: LoadedGame } | { ok: false; reason: string };

const GIVEN_UP: Result = {
  won: false,
  rank: [Number.MAX_SAFE_INTEGER, 0],
  points: 0,
  summary: 'Gave up',
  strip: '🏳️',
  bests: [],
};

export const resultOf = ({ session, game, state }: LoadedGame): Result | undefined =>
  session.status === 'given-up' ? GIVEN_UP : game.result(state);

const { placeholder } = sql;
const thisSession = eq(sessions.id, placeholder('id'));

const advance = statement((db) =>
  db
    .update(sessions)
    .set({
      revision: sql`revision + 1`,
      state: sql`${placeholder('state')}`,
      progress: sql`${placeholder('progress')}`,
      log: sql`log || ${placeholder('move')} || char(10)`,
    })
    .where(thisSession)
    .prepare(),
);

export function playMove(store: Store, loaded: LoadedGame, move: string): Moved {
  const { session, game } = loaded;
  if (session.status === 'given-up') return { ok: false, reason: 'This game was given up.' };
  const played = game.play(loaded.state, move);
  if (!played.ok) return played;
  const helped = (game.assists?.(played.state).length ?? 0) > 0;
  if (session.day !== null && (helped || session.status !== 'live')) {
    return { ok: false, reason: 'A daily is played without hints, tutor or undo.' };
  }

  const state = JSON.stringify(played.state);
  const progress = game.progress(played.state);
  claimFirstAttempt(store.db, session);
  advance(store.db).run({ id: session.id, state, progress, move });
  const next: LoadedGame = {
    session: { ...session, state, progress, revision: session.revision + 1 },
    game,
    state: played.state,
  };
  const result = game.result(played.state);
  if (result || session.status !== 'live') {
    settle(store, next, result ? 'ended' : 'live', result, resultOf(loaded));
  }
  return { ok: true, loaded: next };
}

/** Needs no state, so that even an unreadable game can be put away. */
export function giveUp(store: Store, { session, game }: Omit<LoadedGame, 'state'>): void {
  if (session.status !== 'live') return;
  claimFirstAttempt(store.db, session);
  // The revision moves on, so that every copy of the board is out of date.
  store.db
    .update(sessions)
    .set({ revision: session.revision + 1 })
    .where(eq(sessions.id, session.id))
    .run();
  settle(store, { session, game, state: undefined }, 'given-up', GIVEN_UP, undefined);
}

export function noteHint(db: Database, session: Session): void {
  claimFirstAttempt(db, session);
  db.update(sessions)
    .set({ hinted: true, assisted: true })
    .where(eq(sessions.id, session.id))
    .run();
}

const claim = statement((db) =>
  db
    .update(sessions)
    .set({ firstAttempt: true })
    .where(
      and(
        thisSession,
        sql`not exists (select 1 from ${sessions} as other
          where other.player = ${sessions.player} and other.game = ${sessions.game}
            and other.code = ${sessions.code} and other.first_attempt)`,
      ),
    )
    .prepare(),
);

/** An attempt begins with its first press, so a board that was only posted uses up nothing. */
function claimFirstAttempt(db: Database, { id, revision }: Session): void {
  if (revision === 0) claim(db).run({ id });
}

const record = statement((db) =>
  db
    .update(sessions)
    .set({
      status: sql`${placeholder('status')}`,
      assisted: sql`${placeholder('assisted')}`,
      rank: sql`${placeholder('rank')}`,
      tiebreak: sql`${placeholder('tiebreak')}`,
      summary: sql`${placeholder('summary')}`,
      endedAt: sql`${placeholder('endedAt')}`,
    })
    .where(thisSession)
    .prepare(),
);

/** Records that a game ended or was reopened, and updates `loaded.session` to match. */
function settle(
  { db, now }: Store,
  { session, game, state }: LoadedGame,
  status: Session['status'],
  result: Result | undefined,
  before: Result | undefined,
): void {
  const assisted =
    session.assisted || (state !== undefined && (game.assists?.(state).length ?? 0) > 0);
  const outcome = {
    status,
    rank: result?.rank[0] ?? null,
    tiebreak: result?.rank[1] ?? null,
    summary: result?.summary ?? null,
    endedAt: result ? now() : null,
  };
  record(db).run({ ...outcome, id: session.id, assisted: Number(assisted) });
  Object.assign(session, outcome, { assisted });

  if (!game.isPractice?.(session.options)) tally(db, session, before, result);
  if (result) enterDaily(db, session, result);
  if (status === 'ended' && game.notebook) {
    const notes = game.notebook.noteFinished(readNotebook(db, session.player, game), state);
    writeNotebook(db, session.player, game, notes);
  }
}
