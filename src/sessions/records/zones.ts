import { DateTime } from 'luxon';
import { dayOf } from './days.ts';

const HOUR_MS = 3_600_000;

/** The date in a zone, and the latest hour that has come. A day's last hour counts as 23, which a change of clocks can skip. */
export function timeIn(zone: string, time: number): { day: string; hour: number } {
  const day = dayOf(time, zone);
  const { hour } = DateTime.fromMillis(time, { zone });
  return { day, hour: dayOf(time + HOUR_MS, zone) > day ? 23 : hour };
}
