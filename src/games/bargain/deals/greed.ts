import { BALANCE } from '../balance.ts';
import { wayToUnseen } from '../ground.ts';
import { tolls } from './deal.ts';
import type { DealsOf } from './deal.ts';

const { longArm, bloodMoney, usury } = BALANCE.deals;

export const GREED: DealsOf<'greed'> = {
  'long-arm': {
    name: 'Long Arm',
    lure: 'Nothing will be out of your reach again. You would not leave any of it behind?',
    benefit: {
      text: `Your blows reach ${BALANCE.hero.reach + longArm.reach} tiles in a straight line.`,
      stats: { reach: longArm.reach },
    },
    downside: {
      category: 'restriction',
      text: 'You cannot take the stairs until you have explored the whole floor.',
      barsStairs: (run) => wayToUnseen(run) !== undefined,
    },
  },
  'blood-money': {
    name: 'Blood Money',
    lure: 'Every corpse has a coin in its mouth. I take my cut at the stairs.',
    benefit: {
      text: `A kill leaves you holding a coin, which pays off ${bloodMoney.worth} damage of the next blow you take.`,
      on: {
        kill(pact) {
          pact.count = bloodMoney.coins;
        },
        threat(pact, blow) {
          if (pact.count === 0) return;
          const paid = Math.min(blow.damage, bloodMoney.worth);
          pact.count--;
          blow.damage -= paid;
          pact.tell(`pays off ${paid} damage`);
        },
      },
      status: ({ count }) => (count > 0 ? 'coin in hand' : undefined),
    },
    downside: {
      category: 'progress',
      text: `The stairs heal ${bloodMoney.healing} less.`,
      stats: { stairHealing: -bloodMoney.healing },
    },
  },
  usury: {
    name: 'Usury',
    lure: 'Have all the life you like, today. The rate is very reasonable.',
    benefit: {
      text: `+${usury.health} health and maximum health.`,
      on: { sign: (pact) => pact.resize(usury.health) },
    },
    downside: {
      category: 'tax',
      text: `Every ${usury.every} turns you lose ${usury.interest} maximum health.`,
      on: {
        turn(pact) {
          if (tolls(pact, usury.every)) pact.resize(-usury.interest);
        },
      },
      status: ({ count }) => `due in ${usury.every - count}`,
    },
  },
};
