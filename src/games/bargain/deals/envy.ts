import { enemiesBeside, span } from '../rules/ground.ts';
import type { DealsOf } from './deal.ts';

export const ENVY: DealsOf<'envy'> = ({ deals: { tallPoppy, spite, stolenFire } }) => ({
  'tall-poppy': {
    tuning: tallPoppy,
    benefit: {
      against: (_, { health }) => (health >= tallPoppy.from ? tallPoppy.bonus : 0),
    },
    downside: {
      category: 'restriction',
      forbids(deal, action) {
        const target = action.verb === 'attack' && deal.target(action.direction);
        const { run } = deal;
        return (
          !!target && enemiesBeside(run, run.hero).some(({ health }) => health > target.health)
        );
      },
    },
  },
  spite: {
    tuning: spite,
    benefit: {
      on: {
        kill(deal, dead) {
          for (const enemy of deal.run.enemies) {
            if (span(enemy, dead) === 1) deal.wound(enemy, spite.splash);
          }
        },
      },
    },
    downside: {
      category: 'risk',
      on: {
        hit(deal, { target }) {
          if (target.health <= 0) deal.hurt(spite.cost);
        },
      },
    },
  },
  'stolen-fire': {
    tuning: stolenFire,
    benefit: {
      stats: { attack: stolenFire.bonus },
      when: ({ count }) => count > 0,
      on: {
        hit(deal, { target }) {
          deal.count = target.health <= 0 ? 1 : 0;
        },
      },
    },
    downside: {
      category: 'tax',
      on: {
        turn(deal) {
          const { run } = deal;
          // One that has only just come round a corner was not on the screen, and so is free.
          const crowd = enemiesBeside(run, run.hero).filter(({ inView }) => inView);
          if (crowd.length >= stolenFire.crowd) deal.hurt(stolenFire.cost);
        },
      },
    },
  },
});
