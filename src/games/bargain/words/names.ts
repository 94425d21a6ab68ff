import { phrase, type Phrase } from '../../../core/words.ts';
import type { DealId, Sin } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import { balanceOf, type Edition } from '../rules/balance.ts';
import type { Kind } from '../rules/bestiary.ts';
import type { Cause, Halt } from '../rules/events.ts';

export const nameOf = (id: Cause | 'shell'): Phrase => phrase(`name-${id}`);

export const sinName = (sin: Sin): Phrase => phrase(`sin-${sin}`);

export const traitOf = (run: Edition, kind: Kind): Phrase =>
  phrase(`name-${kind}.trait`, balanceOf(run).traits);

export const clauseOf = (run: Edition, id: DealId, part: 'gain' | 'price' | 'lure'): Phrase =>
  phrase(`name-${id}.${part}`, dealsOf(run)[id].tuning);

export function haltOf(run: Edition, halt: Halt): Phrase {
  if (halt.type === 'forbidden') {
    return phrase('halt-forbidden', {
      cause: nameOf(halt.cause),
      price: clauseOf(run, halt.cause, 'price'),
    });
  }
  return phrase(`halt-${halt.type}`, halt.type === 'fatal' ? { cause: nameOf(halt.cause) } : {});
}
