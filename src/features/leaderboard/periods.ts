import { today } from '../../discord/audience.ts';
import type { Audience } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { seasonOf } from '../../sessions/records/seasons.ts';
import { monthKey, seasonKey, weekKey, type PeriodKey } from '../../sessions/records/standings.ts';

export const PERIODS = ['today', 'yesterday', 'week', 'month', 'all'] as const;

/** `all` is the season that is running, and a number is that season. */
export type Period = (typeof PERIODS)[number] | number;

export function parsePeriod(text: string): Period {
  const period = /^[1-9]\d*$/.test(text) ? Number(text) : PERIODS.find((known) => known === text);
  if (period === undefined) throw new UnknownButton();
  return period;
}

export const dayIn = (audience: Audience, period: Period): string | undefined =>
  period === 'today' || period === 'yesterday'
    ? daysAfter(today(audience), period === 'today' ? 0 : -1)
    : undefined;

export function keyOf(audience: Audience, period: Period): PeriodKey {
  if (period === 'week') return weekKey(today(audience));
  if (period === 'month') return monthKey(today(audience));
  return (
    dayIn(audience, period) ??
    seasonKey(typeof period === 'number' ? period : seasonOf(audience.services.db, audience.guild))
  );
}

export function periodName({ t, services, guild }: Audience, period: Period): string {
  if (typeof period === 'number') return t('period-season', { season: period });
  return period === 'all' && seasonOf(services.db, guild) > 1
    ? t('period-this-season')
    : t(`period-${period}`);
}
