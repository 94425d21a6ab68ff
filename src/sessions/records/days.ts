import { DateTime } from 'luxon';

// A day is a date written as 2026-12-25, so days sort as text.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Zones are up to 26 hours apart. A date further ahead than that came from a wrong clock. */
export const MOST_DAYS_APART = 2;

export const dayOf = (time: number, zone = 'UTC'): string =>
  DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd');

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/** Monday is 0. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const mondayOf = (day: string): string => daysAfter(day, -weekdayOf(day));

/** An hour that a change of clocks repeats is taken the first time. */
const firstTime = (day: string, hour: number, zone: string): number =>
  Math.min(
    ...DateTime.fromISO(day, { zone })
      .set({ hour })
      .getPossibleOffsets()
      .map((time) => time.toMillis()),
  );

/** The midnight that ends a day in a zone. */
export const endOfDay = (day: string, zone: string): number =>
  firstTime(daysAfter(day, 1), 0, zone);

/** When an hour of a day comes in a zone. One that a change of clocks skips still comes that day. */
export const hourOfDay = (day: string, hour: number, zone: string): number =>
  Math.min(firstTime(day, hour, zone), endOfDay(day, zone) - HOUR_MS);

/** A daily begun before midnight still counts if it ends within this long after it. */
export const GRACE_MS = HOUR_MS;

/** When a daily begun on that day in that zone must have ended, to count. */
export const dueAtOn = (day: string, zone: string): number => endOfDay(day, zone) + GRACE_MS;

/** The last zone on Earth is 12 hours behind UTC. */
const closesEverywhereAt = (day: string): number => Date.parse(day) + 1.5 * DAY_MS + GRACE_MS;

/** Whether a try at that day's daily could still count in some zone. */
export const isOpenAnywhere = (day: string, time: number): boolean =>
  time <= closesEverywhereAt(day);
