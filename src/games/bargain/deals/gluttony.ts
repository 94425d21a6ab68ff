import { comesDue, countdown, type DealsOf, type DealContext } from './deal.ts';

const feast = (deal: DealContext): void => deal.heal(deal.run.hero.maxHealth);

export const GLUTTONY: DealsOf<'gluttony'> = ({ deals: { devour, bloat, banquet } }) => ({
  devour: {
    tuning: devour,
    benefit: {
      on: { kill: (deal) => deal.heal(devour.healing) },
    },
    downside: {
      category: 'tax',
      on: {
        kill(deal) {
          // The turn of the kill is still to be counted.
          deal.count = -1;
        },
        turn(deal) {
          if (comesDue(deal, devour.every)) deal.hurt(devour.cost);
        },
      },
      status: countdown('status-hunger', devour.every, devour.cost),
    },
  },
  bloat: {
    tuning: bloat,
    benefit: {
      on: { sign: (deal) => deal.resize(bloat.health) },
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
      on: { stairs: (deal) => deal.resize(-banquet.health) },
    },
  },
});
