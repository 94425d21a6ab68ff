import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import type { Run } from './run.ts';

// Unlike the ledger, this is a rule of the game: counting it otherwise would make a new edition.

/** Counts a point of damage that a deal added, overkill included, or one use of it. */
export function rely(run: Run, id: DealId, amount = 1): void {
  if (balanceOf(run).keepsBooks && amount > 0)
    run.reliance = { ...run.reliance, [id]: (run.reliance[id] ?? 0) + amount };
}

/** The deal that the Sin Lord takes back next. */
export function mostRelied(run: Run): DealId | undefined {
  const held = balanceOf(run).keepsBooks ? run.signed.filter(({ foreclosed }) => !foreclosed) : [];
  return held.toSorted((a, b) => (run.reliance[b.id] ?? 0) - (run.reliance[a.id] ?? 0))[0]?.id;
}
