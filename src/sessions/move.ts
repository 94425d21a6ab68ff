import { and, eq, sql } from 'drizzle-orm';
import type { Assist } from '../engine/rules.ts';
import { msg } from '../i18n/translator.ts';
import { fromGame, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { GIVEN_UP } from './records/given-up.ts';
import { noteAssistance } from './records/assistance.ts';
import { statement, type Database } from '../db/database.ts';
import { sessions } from '../db/schema.ts';
import { writeState } from '../db/states.ts';
import type { Services } from './services.ts';
import { end } from './end.ts';
import { change, modeOf, type LoadedGame, type Session } from './session.ts';

// Each of these runs inside a Writer's transaction.

export type Moved = { ok: true; loaded: LoadedGame } | { ok: false; reason: CatalogueMessage };

const { placeholder } = sql;
const thisSession = eq(sessions.id, placeholder('id'));

const advance = statement((db) =>
  db
    .update(sessions)
    .set({
      revision: sql`revision + 1`,
      format: sql`${placeholder('format')}`,
      state: sql`${placeholder('state')}`,
      progress: sql`${placeholder('progress')}`,
      log: sql`log || ${placeholder('move')} || char(10)`,
    })
    .where(thisSession)
    .prepare(),
);

/** The help that a state records, less any that its daily allows and counts in the result. */
function assistsOf({ session, rules }: LoadedGame, state: unknown): Assist[] {
  const allowed = session.day === null ? [] : (rules.dailyAllows ?? []);
  return (rules.assists?.(state) ?? []).filter((assist) => !allowed.includes(assist));
}

/** Plays moves, with commas between, on a copy. */
export function tryMoves(
  loaded: LoadedGame,
  moves: string[],
): { states: unknown[] } | { reason: CatalogueMessage } {
  const { session, game, rules } = loaded;
  if (session.status === 'given-up') return { reason: msg('given-up') };
  const states = [];
  for (const move of moves) {
    const played = rules.play(states.at(-1) ?? loaded.state, move);
    if (!played.ok) return { reason: fromGame(game, played.reason) };
    const helps = session.status !== 'live' || assistsOf(loaded, played.state).length > 0;
    if (helps && modeOf(session) !== 'solo') return { reason: msg('no-help') };
    states.push(played.state);
  }
  return { states };
}

/** Plays one move, or several with commas between: all of them or none. */
export function playMoves(services: Services, loaded: LoadedGame, text: string): Moved {
  const moves = text.split(',');
  const tried = tryMoves(loaded, moves);
  if ('reason' in tried) return { ok: false, reason: tried.reason };
  return {
    ok: true,
    loaded: moves.reduce(
      (now, move, i) => recordMove(services, now, move, tried.states[i]),
      loaded,
    ),
  };
}

function recordMove(
  services: Services,
  before: LoadedGame,
  move: string,
  state: unknown,
): LoadedGame {
  const { db } = services;
  const { game, rules } = before;
  const session = { ...before.session };
  claimFirstAttempt(db, session);
  if (session.endedAt !== null && session.firstEnding === null) {
    change(db, session, { firstEnding: { format: session.format, state: session.state } });
  }
  if (!session.hinted && assistsOf(before, state).length > 0) {
    noteAssistance(db, session.player, session);
    change(db, session, { hinted: true, assisted: session.assisted || session.endedAt === null });
  }
  session.format = game.saves.format;
  session.state = writeState(session.id, state);
  session.revision++;
  advance(db).run({
    id: session.id,
    format: session.format,
    state: session.state,
    progress: JSON.stringify(rules.progress(state)),
    move,
  });

  const loaded = { session, game, rules, state };
  const result = rules.result(state, session.hinted);
  const mayBeUndone = !result?.won && session.day !== null && rules.dailyAllows?.includes('undo');
  if (result && !mayBeUndone) end(services, loaded, 'ended', result);
  else if (session.status !== 'live') change(db, session, { status: 'live' });
  return loaded;
}

/** `state` may be missing, so that even an unreadable game can be put away. */
export function giveUp(
  services: Services,
  loaded: Pick<LoadedGame, 'session' | 'game'> & Partial<LoadedGame>,
): void {
  const { session, rules, state } = loaded;
  if (session.status !== 'live') return;
  claimFirstAttempt(services.db, session);
  // The revision moves on, so that every copy of the board is out of date.
  change(services.db, session, { revision: session.revision + 1 });
  // A daily's loss that was waiting to be undone stands as that loss.
  const loss = rules?.result(state, session.hinted);
  end(services, loaded, loss ? 'ended' : 'given-up', loss ?? GIVEN_UP);
}

const firstAttemptAt = statement((db) =>
  db
    .select({ id: sessions.id })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, placeholder('player')),
        eq(sessions.game, placeholder('game')),
        eq(sessions.code, placeholder('code')),
        sql`first_attempt`,
      ),
    )
    .prepare(),
);

/** An attempt begins with its first move, so a board that was only posted uses up nothing. */
export const isFirstAttempt = (db: Database, session: Session): boolean =>
  session.firstAttempt || (session.revision === 0 && firstAttemptAt(db).get(session) === undefined);

const claim = statement((db) =>
  db.update(sessions).set({ firstAttempt: true }).where(thisSession).prepare(),
);

function claimFirstAttempt(db: Database, session: Session): void {
  if (session.firstAttempt || session.party !== null || !isFirstAttempt(db, session)) return;
  claim(db).run(session);
  session.firstAttempt = true;
}
