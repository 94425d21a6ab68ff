import { eq, sql } from 'drizzle-orm';
import type { Result } from '../../core/rules.ts';
import { isPastGrace } from '../records/days.ts';
import { readNotebook, writeNotebook } from '../records/players.ts';
import { enterDaily } from '../records/standings.ts';
import { tally } from '../records/stats.ts';
import { statement } from '../storage/database.ts';
import { sessions } from '../storage/schema.ts';
import type { Store } from '../store.ts';
import { noteDuelChange } from '../together/duels.ts';
import { change, ledgerOf, type LoadedGame } from './session.ts';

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
  { db, now }: Store,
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

    const ledger = ledgerOf(game, session);
    if (ledger !== null && session.party === null) tally(db, session, ledger, result);
    if (!late) enterDaily(db, session, result);
    if (session.duel !== null) noteDuelChange({ db, now }, session.duel);
  } else change(db, session, { status });

  const { notebook } = game.extras;
  if (!rules || !notebook?.noteEnded || session.party !== null) return;
  const ending = { assisted: session.hinted, givenUp: status === 'given-up', first };
  writeNotebook(
    db,
    session.player,
    game,
    notebook.noteEnded(readNotebook(db, session.player, game), state, ending),
  );
}
