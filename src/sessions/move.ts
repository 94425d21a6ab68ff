import { eq, sql } from 'drizzle-orm';
import { statement } from '../db/database.ts';
import { sessions } from '../db/schema/sessions.ts';
import { fromGame, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { msg } from '../i18n/translator.ts';
import { claimFirstAttempt } from './attempts.ts';
import type { Clock } from './clock.ts';
import { end } from './end.ts';
import { ifReadable, loadGame, type LoadedGame } from './load.ts';
import { allowedIn } from './modes.ts';
import { noteAssistance } from './records/assistance.ts';
import { gameById } from './seeds/setups.ts';
import { changeSession, getSession, type Session } from './session.ts';

// These run inside a Writer's transaction.

export interface Rejected {
  ok: false;
  reason: CatalogueMessage;
}

export type Tried = { ok: true; state: unknown; helped: boolean; ended: boolean } | Rejected;

/** The help that a state records, less any that its mode allows and counts in the result. */
function usesHelp({ session, rules }: LoadedGame, state: unknown): boolean {
  const counted = session.mode.undo === 'if-counted' ? (rules.dailyAllows ?? []) : [];
  return (rules.assists?.(state) ?? []).some((assist) => !counted.includes(assist));
}

/** Whether the game stops at this state. A loss that the mode lets the player undo waits for that. */
function endsAt({ session, rules }: LoadedGame, state: unknown): boolean {
  const result = rules.result(state, session.hinted);
  const { mode } = session;
  return result !== undefined && (result.won || mode.help || !allowedIn(mode, rules).undo);
}

/** Plays moves, with commas between, on a copy. */
export function tryMoves(loaded: LoadedGame, moves: string): Tried {
  const { session, game, rules } = loaded;
  if (session.status === 'given-up') return { ok: false, reason: msg('given-up') };
  let { state } = loaded;
  let [helped, ended] = [false, session.status === 'ended'];
  for (const move of moves.split(',')) {
    const played = rules.play(state, move);
    if (!played.ok) return { ok: false, reason: fromGame(game, played.reason) };
    ({ state } = played);
    helped ||= usesHelp(loaded, state);
    // Only an undo is legal after an ending.
    if ((helped || ended) && !session.mode.help) return { ok: false, reason: msg('no-help') };
    ended = endsAt(loaded, state);
  }
  return { ok: true, state, helped, ended };
}

const { placeholder } = sql;

const advance = statement((db) =>
  db
    .update(sessions)
    .set({
      revision: sql`revision + ${placeholder('count')}`,
      status: 'live',
      // The result stays that of the first ending, so its state is kept when play goes on.
      firstEnding: sql`coalesce(first_ending,
        iif(ended_at is null, null, json_object('format', format, 'state', state)))`,
      format: sql`${placeholder('format')}`,
      state: sql`${placeholder('state')}`,
      progress: sql`${placeholder('progress')}`,
      log: sql`log || ${placeholder('log')}`,
    })
    .where(eq(sessions.id, placeholder('id')))
    .prepare(),
);

/** Plays one move, or several with commas between: all of them or none. Gives the game as it then is. */
export function playMoves(
  clock: Clock,
  loaded: LoadedGame,
  moves: string,
): { ok: true; loaded: LoadedGame } | Rejected {
  const { db } = clock;
  const { session, game, rules } = loaded;
  const tried = tryMoves(loaded, moves);
  if (!tried.ok) return tried;
  const { state } = tried;

  claimFirstAttempt(db, session);
  const played = moves.split(',');
  advance(db).run({
    id: session.id,
    count: played.length,
    format: game.saves.format,
    state: JSON.stringify(state),
    progress: JSON.stringify(rules.progress(state)),
    log: `${played.join('\n')}\n`,
  });
  if (tried.helped && !session.hinted) noteAssistance(db, session.player, session);
  if (tried.ended)
    end(clock, { session: getSession(clock, session.id), game, rules, state }, 'ended');
  return { ok: true, loaded: { session: getSession(clock, session.id), game, rules, state } };
}

/** Gives the game as it then is. Even an unreadable one can be given up, to put it away. */
export function giveUp(clock: Clock, before: Session): Session {
  const { db } = clock;
  const { id, status, revision } = before;
  if (status !== 'live') return before;
  claimFirstAttempt(db, before);
  // The revision moves on, so that every copy of the board is out of date.
  changeSession(db, id, { revision: revision + 1 });
  const session = getSession(clock, id);
  const loaded = ifReadable(() => loadGame(db, session));
  // A daily's loss that was waiting to be undone stands as that loss.
  const lost = loaded?.rules.result(loaded.state, session.hinted);
  end(clock, loaded ?? { session, game: gameById(session.game) }, lost ? 'ended' : 'given-up');
  return getSession(clock, id);
}
