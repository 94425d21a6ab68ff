// A day is a UTC date written as 2026-12-25, so days sort as text.

const DAY_MS = 86_400_000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const daysAfter = (day: string, days: number): string =>
  dayOf(Date.parse(day) + days * DAY_MS);

/** Monday is 0. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const mondayOf = (day: string): string => daysAfter(day, -weekdayOf(day));

/** A daily begun before midnight still counts if it ends within this long after it. */
export const GRACE_MINUTES = 60;

export const isPastGrace = (day: string, time: number): boolean =>
  time > Date.parse(day) + DAY_MS + GRACE_MINUTES * 60_000;

/** How many days in a row the list opens with. It runs from the latest day back. */
export function runLength(days: string[]): number {
  const gap = days.findIndex((day, i) => i > 0 && daysAfter(day, 1) !== days[i - 1]);
  return gap < 0 ? days.length : gap;
}
