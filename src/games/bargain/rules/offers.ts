import { at } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { sinOf, SINS, type DealId } from '../deals/ids.ts';
import { dealsOf } from '../deals/index.ts';
import { balanceOf, dealIdsOf } from './balance.ts';
import { SignedDeal } from './combat.ts';
import { enter } from './ledger.ts';
import type { Offer, Run } from './run.ts';
import { changesTo, statOf } from './stats.ts';

const CHOICES = 2;

/** One for each floor, in order. Each floor's sin is the sin of its deal. */
export function forcedDeals({ edition, seed }: Pick<Run, 'edition' | 'seed'>): DealId[] {
  const { offered } = balanceOf({ edition });
  const rolls = stream(seed, 'sins');
  return rolls.shuffled(SINS).map((sin) => rolls.pick(offered[sin]));
}

export function offerFloorDeal(run: Run): void {
  const id = at(forcedDeals(run), run.depth - 1);
  run.sin = sinOf(id);
  run.offer = { kind: 'floor', deals: [id] };
}

/** Undefined at the top level. */
export function levelCost(run: Run): number | undefined {
  const cost = balanceOf(run).levelCosts[run.hero.level - 1];
  return cost === undefined ? undefined : cost + statOf(run, 'levelCost');
}

/** One level at a time: the next follows when this offer has been answered. */
export function offerLevel(run: Run): void {
  const { hero } = run;
  const cost = levelCost(run);
  if (run.offer || run.fate !== 'playing' || cost === undefined || hero.xp < cost) return;
  hero.xp -= cost;
  for (const { id, by } of changesTo(run, 'levelCost')) enter(run, id, 'xp', by);
  hero.level++;
  const taken = [...forcedDeals(run), ...run.signed.map(({ id }) => id)];
  const order = stream(run.seed, 'level', hero.level).shuffled(dealIdsOf(run));
  run.offer = { kind: 'level', deals: order.filter((id) => !taken.includes(id)).slice(0, CHOICES) };
  run.events.push({ type: 'level', amount: hero.level });
}

export function sign(run: Run, id: DealId, kind: Offer['kind']): void {
  const { benefit, downside } = dealsOf(run)[id];
  run.signed = [...run.signed, { id, kind, depth: run.depth, turn: run.turn }];
  run.events.push({ type: 'sign', cause: id });
  for (const clause of [benefit, downside]) clause.on?.sign?.(new SignedDeal(run, id), null);
}
