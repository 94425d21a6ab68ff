import { comesDue, countdown, type DealsOf, type Pact } from './deal.ts';

const feast = (pact: Pact): void => pact.heal(pact.run.hero.maxHealth);

export const GLUTTONY: DealsOf<'gluttony'> = ({ deals: { devour, bloat, banquet } }) => ({
  devour: {
    tuning: devour,
    benefit: {
      on: { kill: (pact) => pact.heal(devour.healing) },
    },
    downside: {
      category: 'tax',
      on: {
        kill(pact) {
          // The turn of the kill is still to be counted.
          pact.count = -1;
        },
        turn(pact) {
          if (comesDue(pact, devour.every)) pact.hurt(devour.cost);
        },
      },
      status: countdown('status-hunger', devour.every, devour.cost),
    },
  },
  bloat: {
    tuning: bloat,
    benefit: {
      on: { sign: (pact) => pact.resize(bloat.health) },
    },
    downside: {
      category: 'clamp',
      stats: { markedDamage: bloat.extra },
    },
  },
  banquet: {
    tuning: banquet,
    benefit: {
      on: { sign: feast, stairs: feast },
    },
    downside: {
      category: 'progress',
      on: { stairs: (pact) => pact.resize(-banquet.health) },
    },
  },
});
