import { and, asc, eq, isNotNull, lte, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Clock } from '../clock.ts';
import type { Session } from '../session.ts';
import {
  DAY_MS,
  dayOf,
  daysAfter,
  daysBetween,
  dueAtOn,
  GRACE_MS,
  HOUR_MS,
  MOST_DAYS_APART,
} from './days.ts';
import { readTally, writeTally } from './tallies.ts';

/** One missed date in this many is forgiven. */
const FORGIVES_ONE_IN = 7;

/** A date's daily. When it was due tells the zone that it was played in. */
interface Played {
  day: string;
  guild: string | null;
  startedAt: number;
  dueAt: number;
}

interface Streak {
  /** How many dailies it holds. A forgiven date adds nothing. */
  days: number;
  last: Played;
  /** The latest date that it has forgiven. */
  forgiven?: string;
  /** Its player has skipped a date by going to another server. */
  hasTravelled?: boolean;
}

/** Of the dates between two dailies, how many a move eastward took away: the old zone had not ended them. */
function skippedBetween(earlier: Played, later: Played): number {
  const apart = daysBetween(earlier.day, later.day);
  const eastward = apart * DAY_MS - (later.dueAt - earlier.dueAt);
  // An hour is only the start of summer time.
  if (eastward <= HOUR_MS) return 0;
  const endedInOldZone = Math.floor((later.startedAt - (earlier.dueAt - GRACE_MS)) / DAY_MS);
  return Math.max(0, apart - 1 - Math.max(0, endedInOldZone));
}

/** The streak after one more daily: longer by one, or a new one. */
function extended(streak: Streak | undefined, next: Played): Streak {
  const fresh = { days: 1, last: next };
  if (!streak) return fresh;
  const { last } = streak;
  const travels = next.guild === null || next.guild !== last.guild;
  // Or going back and forth between two servers would earn a day off each time.
  const skipped = travels && streak.hasTravelled ? 0 : skippedBetween(last, next);
  const hasTravelled = (travels && skipped > 0) || streak.hasTravelled;
  const longer = { ...streak, days: streak.days + 1, last: next, hasTravelled };
  const missed = daysBetween(last.day, next.day) - 1 - skipped;
  if (missed <= 0) return longer;

  const forgiven = daysAfter(next.day, -1);
  const mayForgive = !streak.forgiven || daysBetween(streak.forgiven, forgiven) >= FORGIVES_ONE_IN;
  return missed === 1 && mayForgive ? { ...longer, forgiven } : fresh;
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
    .select({
      day: sql<string>`day`,
      guild: sessions.guild,
      startedAt: sessions.startedAt,
      dueAt: sql<number>`due_at`,
    })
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
  { db, now }: Clock,
  player: string,
  game: string,
  { guild, zone }: { guild: string | null; zone: string },
): { days: number; longest: number } {
  const day = dayOf(now(), zone);
  const todays = { day, guild, startedAt: now(), dueAt: dueAtOn(day, zone) };
  const days = extended(streakAround(db, player, game, day), todays).days - 1;
  return { days, longest: Math.max(days, readTally(db, player, game, '').longestStreak) };
}
