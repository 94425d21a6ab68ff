import { sum } from '../../../engine/lists.ts';
import type { BattleRecord } from '../drills/book.ts';

export type Trend = 'better' | 'worse' | 'unclear' | 'early';

/** Each half of the battles needs this much before they are compared. */
const LEAST = { battles: 5, decisions: 50 };
/** With five battles a half, chance alone gives a gap of this many standard errors 1 time in 20. */
const SIGNIFICANT = 2.3;

export const decisionsIn = (battles: BattleRecord[]): number =>
  sum(battles.map(({ decisions }) => decisions));

/** In hits a decision. */
export const lossRate = (battles: BattleRecord[]): number =>
  sum(battles.map(({ lost }) => lost)) / 100 / decisionsIn(battles);

/** The squared standard error of `lossRate`, from how much the battles differ. */
function variance(battles: BattleRecord[]): number {
  const rate = lossRate(battles);
  const squares = sum(battles.map(({ lost, decisions }) => (lost / 100 - rate * decisions) ** 2));
  return ((squares / decisionsIn(battles) ** 2) * battles.length) / (battles.length - 1);
}

/** The later half of the battles against the earlier half. */
export function trendOf(battles: BattleRecord[]): Trend {
  const half = Math.floor(battles.length / 2);
  const [earlier, later] = [battles.slice(0, half), battles.slice(half)];
  if (half < LEAST.battles || Math.min(decisionsIn(earlier), decisionsIn(later)) < LEAST.decisions)
    return 'early';
  const change = lossRate(later) - lossRate(earlier);
  // Losses are stored in hundredths, so a smaller change is none.
  if (
    Math.abs(change) <= Math.max(0.01, SIGNIFICANT * Math.sqrt(variance(earlier) + variance(later)))
  )
    return 'unclear';
  return change < 0 ? 'better' : 'worse';
}
