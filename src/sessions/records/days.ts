import { DateTime } from 'luxon';

// A day is a date written as 2026-12-25, so days sort as text.

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export const dayOf = (time: number, zone = 'UTC'): string =>
  DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd');

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Monday is 0. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const mondayOf = (day: string): string => daysAfter(day, -weekdayOf(day));

/** When an hour of a day comes in a zone. One that a change of clocks skips still comes that day. */
export const hourOfDay = (day: string, hour: number, zone: string): number =>
  Math.min(DateTime.fromISO(day, { zone }).set({ hour }).toMillis(), endOfDay(day, zone) - HOUR_MS);

/** The midnight that ends a day in a zone. */
export const endOfDay = (day: string, zone: string): number =>
  DateTime.fromISO(daysAfter(day, 1), { zone }).toMillis();

/** A daily begun before midnight still counts if it ends within this long after it. */
export const GRACE_MS = HOUR_MS;

/** The last zone on Earth is 12 hours behind UTC. */
export const closesEverywhereAt = (day: string): number =>
  Date.parse(day) + 1.5 * DAY_MS + GRACE_MS;

/** Whether a try at that day's daily could still count in some zone. */
export const isOpenAnywhere = (day: string, time: number): boolean =>
  time <= closesEverywhereAt(day);

/** How many days in a row the list opens with. It runs from the latest day back. */
export function runLength(days: string[]): number {
  const gap = days.findIndex((day, i) => i > 0 && daysAfter(day, 1) !== days[i - 1]);
  return gap < 0 ? days.length : gap;
}
