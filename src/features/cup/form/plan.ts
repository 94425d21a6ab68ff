import { DateTime } from 'luxon';
import type { Translator } from '../../../i18n/translator.ts';
import { userError } from '../../../sessions/user-error.ts';
import type { Plan } from '../cups.ts';
import { readRounds } from './rounds.ts';
import { readClose, readOpening } from './times.ts';

export const FIELDS = ['name', 'rounds', 'opens', 'runs'] as const;

/** The form as it was filled in. */
export type Typed = Record<(typeof FIELDS)[number], string>;

export const MOST_NAME = 60;
export const MOST_DAYS = 14;
const LEAST_MINUTES = 10;
const MOST_DAYS_AHEAD = 60;
/** Longer than any time or seven rounds. It keeps a paste from being searched for them. */
const MOST_TEXT = 600;
/** A time that passed while the form was being filled in means now. */
const SLACK_MINUTES = 10;

function readName(text: string): string {
  const name = text.toWellFormed().normalize().replace(/\s+/g, ' ').trim();
  if (name.length > MOST_NAME)
    throw userError('cup-name-long', { most: MOST_NAME, length: name.length });
  return name;
}

/** `now` is in the server's zone, in which times are read. Throws a `UserError` that says what is wrong. */
export function readPlan(typed: Typed, now: DateTime, t: Translator): Plan {
  const name = readName(typed.name);
  const long = FIELDS.find((field) => typed[field].length > MOST_TEXT);
  if (long) throw userError('cup-text-long', { field: t(`cup-field-${long}`), most: MOST_TEXT });
  const rounds = readRounds(typed.rounds, t);

  const asked = readOpening(typed.opens, now);
  const opens = asked < now ? now : asked;
  const shown = (time: DateTime): string =>
    time
      .setLocale(t.language)
      .toLocaleString({ ...DateTime.DATETIME_MED_WITH_WEEKDAY, hourCycle: 'h23' });
  if (asked < now.minus({ minutes: SLACK_MINUTES }))
    throw userError('cup-opens-past', { opens: shown(asked) });
  if (opens > now.plus({ days: MOST_DAYS_AHEAD }))
    throw userError('cup-opens-far', { opens: shown(opens), most: MOST_DAYS_AHEAD });

  const closes = readClose(typed.runs, opens, now);
  if (!closes.isValid || closes > opens.plus({ days: MOST_DAYS }))
    throw userError('cup-too-long', { most: MOST_DAYS });
  if (closes < opens)
    throw userError('cup-ends-first', { opens: shown(opens), closes: shown(closes) });
  if (closes < opens.plus({ minutes: LEAST_MINUTES }))
    throw userError('cup-too-short', { least: LEAST_MINUTES });
  return {
    name,
    rounds,
    opensAt: Math.round(opens.toMillis()),
    closesAt: Math.round(closes.toMillis()),
  };
}
