import { and, eq } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { IS_UNCOUNTED, sessions } from '../db/schema/sessions.ts';
import type { Result } from '../engine/rules.ts';
import type { Clock } from './clock.ts';
import { ifReadable, loadGame, type LoadedGame } from './load.ts';
import { GIVEN_UP } from './records/given-up.ts';
import { readPlayerData, writePlayerData } from './records/players.ts';
import { enterDaily } from './records/standings.ts';
import { tally } from './records/stats.ts';
import { bucketOf, gameById } from './seeds/setups.ts';
import type { Services } from './services.ts';
import { changeSession, findSessions, getSession, type Session } from './session.ts';

/** The rules and state are missing if the game is unreadable. */
type Ended = Pick<LoadedGame, 'session' | 'game'> & Partial<LoadedGame>;

const resultOf = ({ session, rules, state }: Ended): Result =>
  (session.status === 'given-up' ? undefined : rules?.result(state, session.hinted)) ?? GIVEN_UP;

export const isLate = ({ dueAt }: Session, now: number): boolean => dueAt !== null && now > dueAt;

/** Records an ending. Only a game's first ending counts for anything. */
export function end(clock: Clock, ended: Ended, status: 'ended' | 'given-up'): void {
  const { db, now } = clock;
  const { id, endedAt, firstAttempt } = ended.session;
  const over = { ...ended, session: { ...ended.session, status } };
  if (endedAt !== null) {
    changeSession(db, id, { status });
    noteEnded(db, over, false);
    return;
  }

  const result = resultOf(over);
  const [rank, tiebreak] = result.rank;
  const late = isLate(ended.session, now());
  const outcome = { status, rank, tiebreak, summary: result.summary, endedAt: now(), late };
  changeSession(db, id, { ...outcome, firstAttempt: firstAttempt && !late });

  const session = getSession(clock, id);
  if (!late) enterDaily(db, session, result);
  // Stats would give a sealed result away, so it waits for `countUnsealed`.
  if (session.resultSealed) changeSession(db, id, { uncounted: true });
  else countInStats(db, { ...ended, session });
}

function countInStats(db: Database, ended: Ended): void {
  const { session, game } = ended;
  const bucket = bucketOf(game, session);
  if (bucket !== null && !session.mode.shared) tally(db, session, bucket, resultOf(ended));
  noteEnded(db, ended, true);
}

function noteEnded(db: Database, { session, game, rules, state }: Ended, first: boolean): void {
  const hooks = game.extras.playerData;
  if (!rules || !hooks?.noteEnded || session.mode.shared) return;
  const ending = { assisted: session.hinted, givenUp: session.status === 'given-up', first };
  const before = readPlayerData(db, session.player, game);
  writePlayerData(db, session.player, game, hooks.noteEnded(before, state, ending));
}

/** Brings a player's stats up to date with the contests that have closed. Call it before showing them. */
export async function countUnsealed(services: Services, player: string): Promise<void> {
  const { db, writer } = services;
  const waiting = (): Session[] =>
    findSessions(services, and(eq(sessions.player, player), IS_UNCOUNTED))
      .filter(({ resultSealed }) => !resultSealed)
      .reverse();
  if (waiting().length === 0) return;
  await writer.write(() => {
    for (const session of waiting()) {
      const loaded = ifReadable(() => loadGame(db, session));
      countInStats(db, loaded ?? { session, game: gameById(session.game) });
      changeSession(db, session.id, { uncounted: false });
    }
  });
}
