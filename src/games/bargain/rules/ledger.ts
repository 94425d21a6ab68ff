import { sum } from '../../../engine/lists.ts';
import type { DealId } from '../deals/ids.ts';
import type { Entry, Run } from './run.ts';

/** Adds to what a deal has given or cost, in a run that keeps a ledger. */
export function enter(run: Run, id: DealId, entry: Entry, amount = 1): void {
  if (!run.ledger || amount <= 0) return;
  const page = run.ledger[id];
  run.ledger = { ...run.ledger, [id]: { ...page, [entry]: (page?.[entry] ?? 0) + amount } };
}

export const GAINS = ['healed', 'dealt', 'served'] as const;
export const PRICES = ['bled', 'blunted', 'xp', 'bound'] as const;

export const totalOf = ({ ledger }: Run, id: DealId, entries: readonly Entry[]): number =>
  sum(entries.map((entry) => ledger?.[id]?.[entry] ?? 0));

/** The deal that the Sin Lord calls in next: the one that has done the most in the hero's fights. */
export function mostRelied(run: Run): DealId | undefined {
  const held = run.ledger ? run.signed.filter(({ foreclosed }) => !foreclosed) : [];
  const reliance = (id: DealId): number => totalOf(run, id, ['dealt', 'served']);
  return held.toSorted((a, b) => reliance(b.id) - reliance(a.id))[0]?.id;
}
