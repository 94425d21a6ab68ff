import type { Clause, Happenings, Stat } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import type { Run } from './run.ts';

interface Term {
  id: DealId;
  clause: Clause;
}

type Topic = Stat | keyof Happenings | 'against' | 'forbids' | 'barsStairs' | 'status';

// Looking ahead asks for these thousands of times, and `signed` is replaced whenever it changes.
const indexes = new WeakMap<Run['signed'], Map<string, Term[]>>();
const NONE: Term[] = [];

function indexOf({ signed, edition }: Run): Map<string, Term[]> {
  const deals = dealsOf({ edition });
  const index = new Map<string, Term[]>();
  for (const { id, foreclosed } of signed) {
    for (const clause of [...(foreclosed ? [] : [deals[id].benefit]), deals[id].downside]) {
      for (const topic of [clause, clause.stats ?? {}, clause.on ?? {}].flatMap(Object.keys)) {
        index.set(topic, [...(index.get(topic) ?? NONE), { id, clause }]);
      }
    }
  }
  indexes.set(signed, index);
  return index;
}

/** The signed clauses that have a say on a topic, in the order they were signed. */
export const termsOn = (run: Run, topic: Topic): readonly Term[] =>
  (indexes.get(run.signed) ?? indexOf(run)).get(topic) ?? NONE;
