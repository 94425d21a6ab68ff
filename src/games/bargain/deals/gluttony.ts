import { BALANCE } from '../balance.ts';
import { tolls } from './deal.ts';
import type { DealsOf, Pact } from './deal.ts';

const { devour, bloat, banquet } = BALANCE.deals;

const feast = (pact: Pact): void => pact.heal(pact.run.hero.maxHealth);

export const GLUTTONY: DealsOf<'gluttony'> = {
  devour: {
    name: 'Devour',
    lure: 'Everything down here is edible. You will find it hard to stop.',
    benefit: {
      text: `Each kill heals ${devour.healing}.`,
      on: { kill: (pact) => pact.heal(devour.healing) },
    },
    downside: {
      category: 'tax',
      text: `You lose ${devour.cost} health every ${devour.every} turns without a kill.`,
      on: {
        kill(pact) {
          // The turn of the kill is still to be counted.
          pact.count = -1;
        },
        turn(pact) {
          if (tolls(pact, devour.every)) pact.hurt(devour.cost);
        },
      },
      status: ({ count }) => `hunger in ${devour.every - count}`,
    },
  },
  bloat: {
    name: 'Bloat',
    lure: 'There could be so much more of you. So much more to hit.',
    benefit: {
      text: `+${bloat.health} health and maximum health.`,
      on: { sign: (pact) => pact.resize(bloat.health) },
    },
    downside: {
      category: 'clamp',
      text: `Marked blows deal +${bloat.extra} to you.`,
      stats: { markedDamage: bloat.extra },
    },
  },
  banquet: {
    name: 'Banquet',
    lure: 'A table is laid on every landing. Do not ask whose flesh it is.',
    benefit: {
      text: 'You heal in full, now and whenever you take the stairs.',
      on: { sign: feast, stairs: feast },
    },
    downside: {
      category: 'progress',
      text: `Taking the stairs costs ${banquet.health} maximum health.`,
      on: { stairs: (pact) => pact.resize(-banquet.health) },
    },
  },
};
