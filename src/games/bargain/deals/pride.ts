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
      on: { sign: (pact) => pact.resize(-glassCrown.health) },
    },
  },
  disdain: {
    tuning: disdain,
    benefit: {
      on: {
        hit(pact, { target, direction, first }) {
          if (!first || target.health <= 0) return;
          const behind = stepped(target, direction);
          if (isFree(pact.run, behind)) {
            pact.tell({ type: 'knocks', enemy: target.kind });
            pact.push(target, direction);
          } else pact.wound(target, disdain.slam);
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
