import { manhattan } from '../../../engine/grid.ts';
import type { Balance } from '../rules/balance.ts';
import { isUnhurt } from '../rules/bestiary.ts';
import { sightAt, VISIBLE } from '../rules/ground.ts';
import type { Additions } from '../rules/second-edition.ts';
import { comesDue, type Deal, type DealContext } from './deal.ts';
import type { DealId } from './ids.ts';

/**
 * The clauses that the second edition rewrites. None of its prices is paid only on the stairs,
 * because floor 7 has none, which would make the deal free there.
 */
export function revise(
  deals: Record<DealId, Deal>,
  less: Additions['revised'],
  { deals: tunings }: Balance,
): Record<DealId, Deal> {
  const priced = (id: DealId, amount: number, downside: Deal['downside']): Deal => ({
    ...deals[id],
    tuning: { ...deals[id].tuning, amount },
    reworded: ['price'],
    downside,
  });
  const dine = (deal: DealContext): void => deal.heal(less.course);
  const { 'bare-skin': bareSkin, rapture, tomorrow } = deals;
  return {
    ...deals,
    disdain: priced('disdain', less.disdain, {
      category: 'clamp',
      against: (run, target) => (isUnhurt(run, target) ? 0 : -less.disdain),
    }),
    'long-arm': priced('long-arm', less.longArm, {
      category: 'clamp',
      against: ({ hero }, target) => (manhattan(hero, target) === 1 ? -less.longArm : 0),
    }),
    'blood-money': priced('blood-money', less.bloodMoney, {
      category: 'risk',
      stats: { defence: -less.bloodMoney },
      when: ({ count }) => count === 0,
    }),
    banquet: {
      tuning: { amount: less.banquet, healing: less.course },
      reworded: ['gain', 'price'],
      benefit: { on: { sign: dine, stairs: dine } },
      downside: {
        category: 'clamp',
        stats: { attack: -less.banquet },
        when: ({ run: { hero } }) => 2 * hero.health > hero.maxHealth,
      },
    },
    tomorrow: priced('tomorrow', less.tomorrow, {
      ...tomorrow.downside,
      on: { sign: (deal) => deal.resize(-less.tomorrow) },
    }),
    'bare-skin': {
      ...bareSkin,
      reworded: ['gain'],
      benefit: {
        ...bareSkin.benefit,
        on: {
          hit(deal, { target }) {
            const { every } = tunings.bareSkin;
            // The charm keeps until there is a turn for it to take.
            if (target.health <= 0 || target.resting)
              deal.count = Math.min(every - 1, deal.count + 1);
            else if (comesDue(deal, every)) {
              target.resting = true;
              deal.run.marks = deal.run.marks.filter(({ owner }) => owner !== target.id);
              deal.tell({ type: 'charms', enemy: target.kind });
            }
          },
        },
      },
    },
    rapture: {
      ...rapture,
      benefit: {
        on: {
          hit(deal, { target }) {
            // By the ground, because an ooze's grubs are in sight before they have been drawn.
            if (
              target.health > 0 ||
              !deal.run.enemies.some((enemy) => sightAt(deal.run.floor, enemy) === VISIBLE)
            )
              return;
            deal.run.quick = true;
            deal.tell({ type: 'quickens' });
          },
        },
      },
    },
  };
}
