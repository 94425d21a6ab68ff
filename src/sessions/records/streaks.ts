import { and, asc, eq, isNotNull, lte, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Session } from '../session.ts';
import { DAY_MS, daysAfter, daysBetween, dueAtOn, HOUR_MS, MOST_DAYS_APART } from './days.ts';
import { readTally, writeTally } from './tallies.ts';

/** One missed date in this many is forgiven. */
const FORGIVES_ONE_IN = 7;

/** A date's daily. When it was due tells the zone that it was played in. */
interface Played {
  day: string;
  dueAt: number;
}

interface Streak {
  /** How many dailies it holds. A forgiven date adds nothing. */
  days: number;
  last: Played;
  /** The latest date that it has forgiven. */
  forgiven?: string;
}

/** The dates between two dailies, less any that a move eastward skipped or cut short. */
function missedBetween(earlier: Played, later: Played): number {
  const apart = daysBetween(earlier.day, later.day);
  const eastward = apart * DAY_MS - (later.dueAt - earlier.dueAt);
  // An hour is only the start of summer time.
  return apart - 1 - (eastward > HOUR_MS ? Math.ceil(eastward / DAY_MS) : 0);
}

/** The streak after one more daily: longer by one, or a new one. */
function extended(streak: Streak | undefined, next: Played): Streak {
  if (streak) {
    const missed = missedBetween(streak.last, next);
    const longer = { ...streak, days: streak.days + 1, last: next };
    if (missed <= 0) return longer;
    const forgiven = daysAfter(next.day, -1);
    const mayForgive =
      !streak.forgiven || daysBetween(streak.forgiven, forgiven) >= FORGIVES_ONE_IN;
    if (missed === 1 && mayForgive) return { ...longer, forgiven };
  }
  return { days: 1, last: next };
}

/** The latest streak as of a date. Counted afresh, since dates can be played out of order. */
export function streakUpTo(
  db: Database,
  player: string,
  game: string,
  day: string,
): Streak | undefined {
  const stored = readTally(db, player, game, '');
  const played = db
    .select({ day: sql<string>`day`, dueAt: sql<number>`due_at` })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, player),
        eq(sessions.game, game),
        isNotNull(sessions.day),
        lte(sessions.day, day),
        eq(sessions.status, 'ended'),
        eq(sessions.late, false),
      ),
    )
    .orderBy(asc(sessions.day))
    .all();
  let streak: Streak | undefined;
  for (const next of played) {
    streak = extended(streak, next);
    // No recount takes away what a player has been told they have.
    if (next.day === stored.streakDay) streak.days = Math.max(streak.days, stored.streak);
  }
  return streak;
}

/** With the dates that another zone has reached, and without any that a wrong clock dealt. */
const streakAround = (
  db: Database,
  player: string,
  game: string,
  day: string,
): Streak | undefined => streakUpTo(db, player, game, daysAfter(day, MOST_DAYS_APART));

/** After a daily has been played to its end, in time. */
export function countStreak(db: Database, { player, game }: Session, day: string): void {
  const streak = streakAround(db, player, game, day);
  if (!streak) return;
  const row = readTally(db, player, game, '');
  writeTally(db, {
    ...row,
    streak: streak.days,
    streakDay: streak.last.day,
    longestStreak: Math.max(row.longestStreak, streak.days),
  });
}

/** A streak lives for as long as today's daily would lengthen it. */
export function streakOf(
  db: Database,
  player: string,
  game: string,
  today: string,
  zone: string,
): { days: number; longest: number } {
  const streak = streakAround(db, player, game, today);
  const days = extended(streak, { day: today, dueAt: dueAtOn(today, zone) }).days - 1;
  return { days, longest: Math.max(days, readTally(db, player, game, '').longestStreak) };
}
