import { BALANCE } from '../balance.ts';
import { enemiesBeside, span } from '../ground.ts';
import type { DealsOf } from './deal.ts';

const { tallPoppy, spite, stolenFire } = BALANCE.deals;

export const ENVY: DealsOf<'envy'> = {
  'tall-poppy': {
    name: 'Tall Poppy',
    lure: 'Look how well that one is doing. Can you think of anything else?',
    benefit: {
      text: `Your blows deal +${tallPoppy.bonus} to enemies with ${tallPoppy.from} or more health.`,
      against: ({ health }) => (health >= tallPoppy.from ? tallPoppy.bonus : 0),
    },
    downside: {
      category: 'restriction',
      text: 'You cannot attack an enemy while a healthier one stands beside you.',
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
    name: 'Spite',
    lure: 'If one must fall, why should its friends be spared? Why should you?',
    benefit: {
      text: `An enemy's death deals ${spite.splash} to the enemies on the 8 tiles around it.`,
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
      text: `Each blow of yours that kills costs ${spite.cost} health.`,
      on: {
        hit(pact, { target }) {
          if (target.health <= 0) pact.hurt(spite.cost);
        },
      },
    },
  },
  'stolen-fire': {
    name: 'Stolen Fire',
    lure: 'Their strength would look better on you. But oh, how it stings to see them together.',
    benefit: {
      text: `After a blow that kills, you have +${stolenFire.bonus} attack for your next blow.`,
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
      text: `Each turn that ends with ${stolenFire.crowd} or more enemies beside you costs ${stolenFire.cost} health.`,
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
};
