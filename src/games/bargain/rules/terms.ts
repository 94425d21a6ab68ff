import type { Clause } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import type { Run } from './run.ts';

interface Term {
  id: DealId;
  clause: Clause;
}

/** The signed clauses that apply and pass a test, in the order they were signed. */
export function termsOf(run: Run, wanted: (clause: Clause) => unknown): Term[] {
  const deals = dealsOf(run);
  const terms: Term[] = [];
  for (const { id, foreclosed, waived } of run.signed) {
    const { benefit, downside } = deals[id];
    if (!foreclosed && wanted(benefit)) terms.push({ id, clause: benefit });
    if (!waived && wanted(downside)) terms.push({ id, clause: downside });
  }
  return terms;
}
