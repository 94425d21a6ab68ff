import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { DealId, Sin } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import { balanceOf, type Edition } from '../rules/balance.ts';
import type { Cause, Halt } from '../rules/events.ts';
import { PATCHES, type Kind } from '../rules/kinds.ts';

export const nameOf = (id: Cause): MessageRef => msg(`name-${id}`);

export const sinName = (sin: Sin): MessageRef => msg(`sin-${sin}`);

export const traitOf = (run: Edition, kind: Kind): MessageRef =>
  msg(`name-${kind}.trait`, balanceOf(run).traits);

export const terrainOf = (run: Edition, sin: Sin): MessageRef =>
  msg(`name-${PATCHES[sin]}.rule`, balanceOf(run).terrain);

export function clauseOf(run: Edition, id: DealId, part: 'gain' | 'price' | 'lure'): MessageRef {
  const { reworded, tuning } = dealsOf(run)[id];
  return msg(
    `name-${id}.${part}${reworded?.some((each) => each === part) ? '-revised' : ''}`,
    tuning,
  );
}

export function haltOf(run: Edition, halt: Halt): MessageRef {
  if (halt.type === 'forbidden') {
    return msg('halt-forbidden', {
      cause: nameOf(halt.cause),
      price: clauseOf(run, halt.cause, 'price'),
    });
  }
  return msg(`halt-${halt.type}`, halt.type === 'fatal' ? { cause: nameOf(halt.cause) } : {});
}
