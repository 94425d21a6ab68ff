import { DateTime, Info } from 'luxon';
import { boldText } from '../../../discord/user-text.ts';
import { range } from '../../../engine/lists.ts';
import { ENGLISH } from '../../../i18n/translator.ts';
import { userError } from '../../../sessions/user-error.ts';
import { readDuration, withDigits } from './durations.ts';

// Reads times as people type them, in any of the three languages. Each part that is understood is
// taken out of the text, and anything that is left over makes the whole unreadable.

/** The most of an unreadable text that its refusal repeats. */
const QUOTED = 60;

class Text {
  constructor(public rest: string) {}

  /** The pattern's groups, if it is there. */
  take(pattern: RegExp): (string | undefined)[] | undefined {
    const found = pattern.exec(this.rest);
    this.rest = this.rest.replace(pattern, ' ');
    return found?.slice(1);
  }
}

const FILLER =
  /^(?:on|at|the|of|from|starting|this|coming|o'?clock|이번|부터|에|から|の|に|[\s,.()、。])*$/;
const NOW =
  /^(?:(?:right )?(?:now|away)|immediately|at once|asap|지금|바로|즉시|당장|今|いま|すぐに?|即時|부터|から|[\s.!。])+$/;
const FROM_NOW = /^in |(?: from now| later|[후뒤]에?|後に?)$/;
const UNTIL = /^(?:until|till?|to|through|ends?|ending|closes?|by|[~〜]) ?|(?:까지|まで|迄)$/g;

const shortNames = (names: string[]): string[] =>
  names.map((name) => name.toLowerCase().slice(0, 3));
const MONTHS = shortNames(Info.months('long', { locale: 'en' }));
const MONTH = `(${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b\\.?`;
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?(?![\\d:]| ?[ap]m)';
const WEEKDAYS = [
  shortNames(Info.weekdays('long', { locale: 'en' })),
  '월화수목금토일',
  '月火水木金土日',
];
const WEEKDAY =
  /\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?)?(?:day|nesday|urday)?\b|(?<![가-힣])([월화수목금토일])(?:요일|(?![가-힣]))|([月火水木金土日])(?:曜日?)?/;

/** Today, tomorrow and the day after. */
const NEAR_DAYS = [
  /today|오늘|今日|本日|きょう/,
  /tomorrow|tmrw?|내일|明日|あした|あす/,
  /day after tomorrow|(?:내일 ?)?모레|明後日|あさって/,
];

/** A date with no year is the nearest such, so that yesterday's is in the past and not a year ahead. */
function dateNear(now: DateTime, month: number, day: number, year?: string): DateTime {
  const inYear = (each: number): DateTime =>
    DateTime.fromObject({ year: each, month, day }, { zone: now.zone });
  if (year !== undefined) return inYear(Number(year));
  const ahead = month - now.month;
  return inYear(now.year + (ahead < -6 ? 1 : ahead > 6 ? -1 : 0));
}

function takeDate(text: Text, now: DateTime): DateTime | undefined {
  const ordered =
    text.take(/(\d{4}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d\d?)t?/) ??
    text.take(/(?:(\d{4}) ?[년年] ?)?(\d\d?) ?[월月] ?(\d\d?) ?[일日]/);
  if (ordered) return dateNear(now, Number(ordered[1]), Number(ordered[2]), ordered[0]);

  const dayFirst = text.take(new RegExp(`(?<![\\d:])${DAY} ?(?:of )?${MONTH},?(?: (\\d{4}))?`));
  const monthFirst = dayFirst
    ? undefined
    : text.take(new RegExp(`\\b${MONTH} ?${DAY},?(?: (\\d{4}))?`));
  const [day, month, year] =
    dayFirst ?? (monthFirst ? [monthFirst[1], monthFirst[0], monthFirst[2]] : []);
  if (month !== undefined) return dateNear(now, MONTHS.indexOf(month) + 1, Number(day), year);

  const slashed = text.take(/(\d\d?)\/(\d\d?)(?:\/(\d{4}))?/);
  if (slashed) return slashedDate(now, slashed);

  const [alone] = text.take(/(\d\d?) ?(?:st|nd|rd|th\b|일|日)/) ?? [];
  if (alone !== undefined)
    return dateNear(
      now,
      now.plus({ months: Number(alone) < now.day ? 1 : 0 }).month,
      Number(alone),
    );

  const ahead = NEAR_DAYS.findLastIndex((pattern) => text.take(pattern));
  return ahead < 0 ? undefined : now.startOf('day').plus({ days: ahead });
}

/** Korean and Japanese put the month first. In English 2/1 could be either, unless only one is a date. */
function slashedDate(now: DateTime, [first, second, year]: (string | undefined)[]): DateTime {
  const [a, b] = [Number(first), Number(second)];
  if (now.locale === ENGLISH && a !== b && Math.max(a, b) <= 12)
    throw userError('cup-date-ambiguous', { date: `${a}/${b}` });
  return a > 12 ? dateNear(now, b, a, year) : dateNear(now, a, b, year);
}

interface TimeOfDay {
  /** Up to 24, which is the midnight that ends the day. */
  hour: number;
  minute: number;
}

function takeTimeOfDay(text: Text): TimeOfDay | undefined {
  if (text.take(/(?:12 ?)?(?:\bnoon|midday|정오|正午)/)) return { hour: 12, minute: 0 };
  if (text.take(/(?:12 ?)?(?:midnight|자정|真夜中)/)) return { hour: 24, minute: 0 };
  const clock =
    text.take(/(\d\d?) ?[시時] ?(?:(\d\d?) ?[분分]|([반半]))?/) ??
    text.take(/(?<!\d)(\d\d?)(?:[:.h](\d\d)(?::00)?|h)?(?!\d)/);
  if (!clock) return undefined;
  const [hour, minute] = [Number(clock[0]), clock[2] ? 30 : Number(clock[1] ?? 0)];
  if (text.take(/night|밤|夜/))
    return { hour: hour <= 12 && hour >= 5 ? hour + 12 : hour === 0 ? 24 : hour, minute };
  if (text.take(/\bp\.?m\b|(?:in the )?(?:afternoon|evening)|오후|저녁|午後|夕方/))
    return { hour: hour < 12 ? hour + 12 : hour, minute };
  if (text.take(/\ba\.?m\b|(?:in the )?morning|오전|아침|새벽|午前|朝/))
    return { hour: hour === 12 ? 0 : hour, minute };
  return { hour, minute };
}

/**
 * A weekday, or a time with no day, is the first such after `from`. A day with no time is taken at
 * `usualHour`: its start for an opening, and its end for a close.
 */
function readTime(
  typed: string,
  now: DateTime,
  from: DateTime,
  usualHour: 0 | 24,
): DateTime | undefined {
  const [, stamp] = /^<t:(\d{1,11})(?::[a-z])?>$/.exec(typed) ?? [];
  if (stamp !== undefined) return DateTime.fromSeconds(Number(stamp), { zone: now.zone });
  // A bare number could be a day, an hour or a length of time.
  if (/^\d+$/.test(typed)) return undefined;
  if (NOW.test(typed)) return now;
  const wait = FROM_NOW.test(typed) ? readDuration(typed.replace(FROM_NOW, '')) : undefined;
  if (wait) return now.plus(wait);

  const text = new Text(
    typed
      .replace(/tonight|今夜|今晩/, 'today night ')
      .replace(/this (?=morning|afternoon|evening)/, 'today '),
  );
  const nextWeek = text.take(/next week|다음 ?주|来週/);
  const next = text.take(/next|다음|次/);
  text.take(/이번 ?주|今週|今度/);
  const date = takeDate(text, now);
  const name = text.take(WEEKDAY)?.find(Boolean);
  const weekday =
    name === undefined ? undefined : Math.max(...WEEKDAYS.map((names) => names.indexOf(name))) + 1;
  const time = takeTimeOfDay(text);
  const { hour, minute } = time ?? { hour: usualHour, minute: 0 };
  if (!FILLER.test(text.rest) || minute > 59 || hour > 24) return undefined;

  const on = (day: DateTime): DateTime =>
    day.plus({ days: Math.floor(hour / 24) }).set({ hour: hour % 24, minute });
  // Today, with no time, begins now.
  const notPast = (day: DateTime): DateTime =>
    !time && day.hasSame(now, 'day') ? DateTime.max(now, on(day)) : on(day);
  if (date) return (weekday ?? date.weekday) === date.weekday ? notPast(date) : undefined;
  if (weekday === undefined && (!time || next || nextWeek)) return undefined;
  if (weekday !== undefined && nextWeek) return on(now.startOf('week').plus({ days: 6 + weekday }));
  return range(8)
    .map((days) => from.startOf('day').plus({ days: next ? days + 1 : days }))
    .filter((day) => (weekday ?? day.weekday) === day.weekday)
    .map(notPast)
    .find((each) => (usualHour === 0 ? each >= from.startOf('minute') : each > from));
}

/** `now` has the server's zone and the manager's language. */
export function readOpening(text: string, now: DateTime): DateTime {
  const opens = readTime(withDigits(text), now, now, 0);
  if (!opens?.isValid) throw userError('cup-opens-unread', { typed: boldText(text, QUOTED) });
  return opens;
}

/** From how long the cup runs, or from when it ends. */
export function readClose(text: string, opens: DateTime, now: DateTime): DateTime {
  const typed = withDigits(text);
  const duration = readDuration(typed);
  if (duration) return opens.plus(duration);
  const closes = readTime(typed.replace(UNTIL, '').trim(), now, opens, 24);
  if (!closes?.isValid) throw userError('cup-runs-unread', { typed: boldText(text, QUOTED) });
  return closes;
}
