import { memoize } from '../../engine/memoize.ts';
import { folded } from '../seeds/seeds.ts';

const HOUR_MS = 3_600_000;
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];

// Swedish writes a time as 2026-12-25 09.
const clockOf = memoize(
  (timeZone: string) =>
    new Intl.DateTimeFormat('sv', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
    }),
);

function clockIn(zone: string, time: number): { day: string; hour: number } {
  const [day = '', hour] = clockOf(zone).format(time).split(' ');
  return { day, hour: Number(hour) };
}

/** The date in a zone, and the latest hour that has come. A day's last hour counts as 23, which a change of clocks can skip. */
export function timeIn(zone: string, time: number): { day: string; hour: number } {
  const now = clockIn(zone, time);
  return clockIn(zone, time + HOUR_MS).day > now.day ? { ...now, hour: 23 } : now;
}

const plain = (text: string): string =>
  folded(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s_]+/g, '_')
    .replace(/_?\/_?/g, '/');

/** As Intl spells it, if Intl knows it. */
function known(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A zone by its name, its city or a whole offset such as UTC+9, however it is cased or spaced. */
export function readZone(text: string): string | undefined {
  const typed = plain(text);
  const [, sign, hours] = /^(?:utc|gmt)?_?([+\u2212-])_?0?(\d{1,2})(?::?00)?$/.exec(typed) ?? [];
  // The signs of these zones are the other way round.
  if (hours) return known(`Etc/GMT${sign === '+' ? '-' : '+'}${hours}`);
  // Intl also takes abbreviations, and reads BST as Bangladesh and IST as India.
  if (typed.includes('/') || typed === 'utc' || typed === 'gmt') return known(typed);
  const [city, another] = ZONES.filter((zone) => plain(zone).endsWith(`/${typed}`));
  return another ? undefined : (city ?? known(`Asia/${typed}`) ?? known(`Europe/${typed}`));
}

export function zonesLike(text: string): string[] {
  const typed = plain(text);
  const exact = readZone(text);
  return [
    ...new Set([
      ...(exact ? [exact] : []),
      ...ZONES.filter((zone) => zone.toLowerCase().includes(typed)),
    ]),
  ];
}
