import type { Clause, DealId, Happenings, Stat } from './deals/deal.ts';
import { DEALS } from './deals/index.ts';
import type { Run } from './run.ts';

interface Term {
  id: DealId;
  clause: Clause;
}

type Topic = Stat | keyof Happenings | 'against' | 'forbids' | 'barsStairs' | 'status';

// Looking ahead asks for these thousands of times, and `signed` is replaced whenever it grows.
const indexes = new WeakMap<Run['signed'], Map<string, Term[]>>();
const NONE: Term[] = [];

function indexOf(signed: Run['signed']): Map<string, Term[]> {
  const index = new Map<string, Term[]>();
  for (const { id } of signed) {
    for (const clause of [DEALS[id].benefit, DEALS[id].downside]) {
      for (const topic of [clause, clause.stats ?? {}, clause.on ?? {}].flatMap(Object.keys)) {
        index.set(topic, [...(index.get(topic) ?? NONE), { id, clause }]);
      }
    }
  }
  indexes.set(signed, index);
  return index;
}

/** The signed clauses that have a say on a topic, in the order they were signed. */
export const termsOn = ({ signed }: Run, topic: Topic): readonly Term[] =>
  (indexes.get(signed) ?? indexOf(signed)).get(topic) ?? NONE;
