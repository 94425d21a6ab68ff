import { rawTimeZones } from '@vvo/tzdb';
import { FixedOffsetZone, IANAZone, Info } from 'luxon';
import { range } from '../../engine/lists.ts';
import { DAY_MS } from '../../sessions/records/days.ts';
import { folded } from '../../sessions/seeds/seeds.ts';
import { namesIn, plain } from './zone-names.ts';

/** What a menu or an autocomplete list holds. */
const MOST = 25;
const OFFSET = /^(?:utc|gmt)?([+\u2212-])(\d\d?)(?::?(00|15|30|45)|\.(5|75))?$/;

/** tzdb's spelling comes first, since Intl still says Calcutta. */
const PLACES = [
  ...new Set([...rawTimeZones.map(({ name }) => name), ...Intl.supportedValuesOf('timeZone')]),
];
const ALIASES = rawTimeZones.flatMap(({ group }) => group);

const offsetName = (minutes: number): string => FixedOffsetZone.instance(minutes).name;

/** The last release stored UTC+9 as Etc/GMT-9, whose sign is the other way round. */
export const zoneName = (zone: string): string =>
  zone.startsWith('Etc/') ? offsetName(IANAZone.create(zone).offset(0)) : zone;

/** Such as "Asia/Seoul (UTC+9)". */
export function zoneLabel(zone: string, now: number): string {
  const [name, offset] = [zoneName(zone), offsetName(Info.normalizeZone(zone).offset(now))];
  return name === offset ? name : `${name} (${offset})`;
}

function byOffset(text: string): string[] {
  const typed = folded(text).replaceAll(' ', '');
  if (/^(etc\/)?(utc|gmt|z)$|^(협정세계시|協定世界時)$/.test(typed)) return ['UTC'];
  if (typed.startsWith('etc/'))
    return IANAZone.isValidZone(typed) ? [zoneName(`Etc/${typed.slice(4)}`)] : [];
  const [, sign, hours, minutes = 0, fraction = 0] = OFFSET.exec(typed) ?? [];
  const offset = (sign === '+' ? 1 : -1) * (60 * Number(`${hours}.${fraction}`) + Number(minutes));
  return offset >= -12 * 60 && offset <= 14 * 60 ? [offsetName(offset)] : [];
}

/** By its id, or by the city in its id. */
const byId = (typed: string): string[] =>
  typed.includes('/')
    ? [...PLACES, ...ALIASES].filter((zone) => plain(zone) === typed)
    : PLACES.filter((zone) => plain(zone).endsWith(`/${typed}`));

/** tzdb can be newer than the zones that this Node knows. */
const isKnown = (zone: string): boolean => Info.normalizeZone(zone).isValid;

function byName(typed: string, fits: (name: string) => boolean): string[] {
  const language = /\p{sc=Hangul}/u.test(typed) ? 'ko' : /\P{ASCII}/u.test(typed) ? 'ja' : 'en';
  return namesIn(language)
    .filter(({ names }) => names.some(fits))
    .map(({ zone }) => zone);
}

/** Of zones whose clocks agree all through the coming year, keeps the first. */
function distinctClocks(zones: string[], now: number): string[] {
  const clocks = zones.map((zone) =>
    range(52)
      .map((week) => IANAZone.create(zone).offset(now + week * 7 * DAY_MS))
      .join(),
  );
  return zones.filter((_, i) => clocks.indexOf(clocks[i] ?? '') === i);
}

/**
 * The zones that go by exactly this name: an id, an offset, a city, a country or an abbreviation.
 * More than one is a choice between different clocks.
 */
export function zonesCalled(text: string, now: number): string[] {
  const offset = byOffset(text);
  if (offset.length > 0) return offset;
  const typed = plain(text);
  const ids = byId(typed);
  const zones = ids.length > 0 ? ids : byName(typed, (name) => name === typed);
  return distinctClocks(zones.filter(isKnown), now).slice(0, MOST);
}

/** Those of that name, and then those with a name that holds the text. */
export function zonesLike(text: string, now: number): string[] {
  const typed = plain(text);
  const called = zonesCalled(text, now);
  const like =
    byOffset(text).length > 0
      ? []
      : [
          ...byName(typed, (name) => name.startsWith(typed)),
          ...PLACES.filter((zone) => plain(zone).includes(typed)),
          ...byName(typed, (name) => name.includes(typed)),
        ];
  return [...new Set([...called, ...like])].slice(0, MOST).filter(isKnown);
}
