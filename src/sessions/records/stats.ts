import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { tallies } from '../../db/schema/records.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Result } from '../../engine/rules.ts';
import type { Session } from '../session.ts';
import { daysAfter, runLength } from './days.ts';

type Tally = typeof tallies.$inferSelect;

export interface Stats extends Pick<Tally, 'games' | 'wins' | 'bests'> {
  /** The points of the latest games, oldest first. */
  form: number[];
}

const FORM_GAMES = 20;

const readTally = (db: Database, player: string, game: string, bucket: string): Tally =>
  db
    .select()
    .from(tallies)
    .where(and(eq(tallies.player, player), eq(tallies.game, game), eq(tallies.bucket, bucket)))
    .get() ?? {
    player,
    game,
    bucket,
    games: 0,
    wins: 0,
    bests: [],
    form: [],
    streak: 0,
    streakDay: null,
    longestStreak: 0,
  };

function writeTally(db: Database, row: Tally): void {
  db.insert(tallies)
    .values(row)
    .onConflictDoUpdate({ target: [tallies.player, tallies.game, tallies.bucket], set: row })
    .run();
}

const finishedDays = (db: Database, { player, game }: Session): string[] =>
  db
    .select({ day: sql<string>`day` })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, player),
        eq(sessions.game, game),
        isNotNull(sessions.day),
        eq(sessions.status, 'ended'),
        eq(sessions.late, false),
      ),
    )
    .orderBy(desc(sessions.day))
    .all()
    .map(({ day }) => day);

/** Counts a game's first ending. */
export function tally(db: Database, session: Session, bucket: string, result: Result): void {
  const row = readTally(db, session.player, session.game, bucket);
  row.games++;
  row.wins += Number(result.won);
  for (const best of session.firstAttempt && !session.assisted ? result.bests : []) {
    const held = row.bests.find(({ key }) => key === best.key);
    if (!held) row.bests.push(best);
    else if (best.value > held.value) Object.assign(held, best);
  }
  const finished = session.status === 'ended';
  if (finished) row.form = [...row.form.slice(1 - FORM_GAMES), [session.id, result.points]];
  writeTally(db, row);
  if (finished && session.day !== null && !session.late) countStreak(db, session);
}

/** Counted afresh, because within the grace yesterday's daily may end after today's. */
function countStreak(db: Database, session: Session): void {
  const row = readTally(db, session.player, session.game, '');
  const days = finishedDays(db, session);
  const streak = runLength(days);
  writeTally(db, {
    ...row,
    streak,
    streakDay: days[0] ?? null,
    longestStreak: Math.max(row.longestStreak, streak),
  });
}

export function statsOf(db: Database, player: string, game: string, bucket: string): Stats {
  const row = readTally(db, player, game, bucket);
  return { ...row, form: row.form.map(([, points]) => points) };
}

export function streakOf(
  db: Database,
  player: string,
  game: string,
  today: string,
): { days: number; longest: number } {
  const { streak, streakDay, longestStreak } = readTally(db, player, game, '');
  // A streak lives until a whole day has passed without a daily.
  const alive = streakDay !== null && streakDay >= daysAfter(today, -1);
  return { days: alive ? streak : 0, longest: longestStreak };
}
