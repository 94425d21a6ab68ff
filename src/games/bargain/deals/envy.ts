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
      forbids(pact, action) {
        const target = action.verb === 'attack' && pact.target(action.direction);
        const { run } = pact;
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
        kill(pact, dead) {
          for (const enemy of pact.run.enemies) {
            if (span(enemy, dead) === 1) pact.wound(enemy, spite.splash);
          }
        },
      },
    },
    downside: {
      category: 'risk',
      on: {
        hit(pact, { target }) {
          if (target.health <= 0) pact.hurt(spite.cost);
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
        hit(pact, { target }) {
          pact.count = target.health <= 0 ? 1 : 0;
        },
      },
    },
    downside: {
      category: 'tax',
      on: {
        turn(pact) {
          const { run } = pact;
          // One that has only just come round a corner was not on the screen, and so is free.
          const crowd = enemiesBeside(run, run.hero).filter(({ inView }) => inView);
          if (crowd.length >= stolenFire.crowd) pact.hurt(stolenFire.cost);
        },
      },
    },
  },
});
