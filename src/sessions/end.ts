import { eq, sql } from 'drizzle-orm';
import type { Result } from '../engine/rules.ts';
import { isPastGrace } from './records/days.ts';
import { readPlayerData, writePlayerData } from './records/players.ts';
import { enterDaily } from './records/standings.ts';
import { tally } from './records/stats.ts';
import { statement } from '../db/database.ts';
import { sessions } from '../db/schema.ts';
import type { Services } from './services.ts';
import { noteDuelChange } from '../features/duel/duels.ts';
import { change, bucketOf, type LoadedGame } from './session.ts';

const { placeholder } = sql;

const recordEnding = statement((db) =>
  db
    .update(sessions)
    .set({
      status: sql`${placeholder('status')}`,
      firstAttempt: sql`first_attempt and not ${placeholder('late')}`,
      late: sql`${placeholder('late')}`,
      rank: sql`${placeholder('rank')}`,
      tiebreak: sql`${placeholder('tiebreak')}`,
      summary: sql`${placeholder('summary')}`,
      endedAt: sql`${placeholder('endedAt')}`,
    })
    .where(eq(sessions.id, placeholder('id')))
    .prepare(),
);

type Ended = Pick<LoadedGame, 'session' | 'game'> & Partial<LoadedGame>;

/** Records an ending, and updates `session` to match. Only a game's first ending counts for anything. */
export function end(
  { db, now }: Services,
  { session, game, rules, state }: Ended,
  status: 'ended' | 'given-up',
  result: Result,
): void {
  const first = session.endedAt === null;
  if (first) {
    const late = session.day !== null && isPastGrace(session.day, now());
    const [rank, tiebreak] = result.rank;
    const outcome = { status, rank, tiebreak, endedAt: now() };
    recordEnding(db).run({
      ...outcome,
      id: session.id,
      late: Number(late),
      summary: JSON.stringify(result.summary),
    });
    Object.assign(session, outcome, {
      late,
      summary: result.summary,
      firstAttempt: session.firstAttempt && !late,
    });

    const bucket = bucketOf(game, session);
    if (bucket !== null && session.party === null) tally(db, session, bucket, result);
    if (!late) enterDaily(db, session, result);
    if (session.duel !== null) noteDuelChange({ db, now }, session.duel);
  } else change(db, session, { status });

  const { playerData } = game.extras;
  if (!rules || !playerData?.noteEnded || session.party !== null) return;
  const ending = { assisted: session.hinted, givenUp: status === 'given-up', first };
  writePlayerData(
    db,
    session.player,
    game,
    playerData.noteEnded(readPlayerData(db, session.player, game), state, ending),
  );
}
