import { DateTime } from 'luxon';
import { customId, type CustomId } from './custom-id.ts';

/** Plays one date's daily. The id holds the date as a number, such as 20261225. */
export const dailyId = (game: string, day: string): CustomId =>
  customId('daily', { text: game, count: Number(day.replaceAll('-', '')) });

/** Undefined for a button with no date, which plays whichever daily is today's. */
export const dayOfButton = ({ count }: CustomId): string | undefined =>
  DateTime.fromFormat(String(count), 'yyyyMMdd', { zone: 'UTC' }).toISODate() ?? undefined;
