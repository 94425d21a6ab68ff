import { sum } from '../../../engine/lists.ts';
import type { Stat } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import type { Run } from './run.ts';
import { termsOf } from './terms.ts';

/** What one deal adds to a number, or takes from it. */
export interface Change {
  id: DealId;
  by: number;
}

export const totalChange = (changes: Change[]): number => sum(changes.map(({ by }) => by));

/** The deals that change a stat just now. */
export const changesTo = (run: Run, stat: Stat): Change[] =>
  termsOf(run, ({ stats }) => stats?.[stat])
    .filter(({ id, clause }) => clause.when?.({ run, count: run.counters[id] ?? 0 }) ?? true)
    .map(({ id, clause }) => ({ id, by: clause.stats?.[stat] ?? 0 }));

export function statOf(run: Run, stat: Stat): number {
  const base: Partial<Record<Stat, number>> = balanceOf(run).hero;
  return (base[stat] ?? 0) + totalChange(changesTo(run, stat));
}

/** No blow deals less than the edition's least. */
export const asDamage = (run: Run, amount: number): number =>
  Math.max(balanceOf(run).least.damage, amount);

export const attackOf = (run: Run): number => asDamage(run, statOf(run, 'attack'));
