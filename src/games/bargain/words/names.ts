import { remembered } from '../../../core/memory.ts';
import { phrase, type Phrase } from '../../../core/words.ts';
import type { DealId, Sin } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import { balanceOf, type Edition } from '../rules/balance.ts';
import type { Cause, Credit, Halt } from '../rules/events.ts';
import { PATCHES, type Kind } from '../rules/kinds.ts';

export const nameOf = remembered((id: Cause | Credit): Phrase => phrase(`name-${id}`));

export const sinName = (sin: Sin): Phrase => phrase(`sin-${sin}`);

export const traitOf = (run: Edition, kind: Kind): Phrase =>
  phrase(`name-${kind}.trait`, balanceOf(run).traits);

export const terrainOf = (run: Edition, sin: Sin): Phrase =>
  phrase(`name-${PATCHES[sin]}.rule`, balanceOf(run).terrain);

export function clauseOf(run: Edition, id: DealId, part: 'gain' | 'price' | 'lure'): Phrase {
  const { reworded, tuning } = dealsOf(run)[id];
  return phrase(
    `name-${id}.${part}${reworded?.some((each) => each === part) ? '-revised' : ''}`,
    tuning,
  );
}

export function haltOf(run: Edition, halt: Halt): Phrase {
  if (halt.type === 'forbidden') {
    return phrase('halt-forbidden', {
      cause: nameOf(halt.cause),
      price: clauseOf(run, halt.cause, 'price'),
    });
  }
  return phrase(`halt-${halt.type}`, halt.type === 'fatal' ? { cause: nameOf(halt.cause) } : {});
}
