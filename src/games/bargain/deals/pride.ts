import { stepped } from '../../../engine/grid.ts';
import { isUnhurt } from '../rules/bestiary.ts';
import { enemiesBeside, isFree, isMarked } from '../rules/ground.ts';
import type { DealsOf } from './deal.ts';

export const PRIDE: DealsOf<'pride'> = ({ deals: { glassCrown, disdain, neverYield } }) => ({
  'glass-crown': {
    tuning: glassCrown,
    benefit: {
      against: (run, target) => (isUnhurt(run, target) ? glassCrown.bonus : 0),
    },
    downside: {
      category: 'clamp',
      on: { sign: (deal) => deal.resize(-glassCrown.health) },
    },
  },
  disdain: {
    tuning: disdain,
    benefit: {
      on: {
        hit(deal, { target, direction, first }) {
          if (!first || target.health <= 0) return;
          const behind = stepped(target, direction);
          if (isFree(deal.run, behind)) {
            deal.tell({ type: 'knocks', enemy: target.kind });
            deal.push(target, direction);
          } else deal.wound(target, disdain.slam);
        },
      },
    },
    downside: {
      category: 'progress',
      stats: { xpPerKill: -disdain.xp },
    },
  },
  'never-yield': {
    tuning: neverYield,
    benefit: { stats: { defence: neverYield.defence } },
    downside: {
      category: 'restriction',
      forbids: ({ run }, { verb }) =>
        verb === 'move' && enemiesBeside(run, run.hero).length > 0 && !isMarked(run, run.hero),
    },
  },
});
