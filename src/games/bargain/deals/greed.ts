import { msg } from '../../../i18n/translator.ts';
import { wayToUnseen } from '../rules/ground.ts';
import { comesDue, countdown, type DealsOf } from './deal.ts';

export const GREED: DealsOf<'greed'> = ({ hero, deals: { longArm, bloodMoney, usury } }) => ({
  'long-arm': {
    tuning: { tiles: hero.reach + longArm.reach },
    benefit: {
      stats: { reach: longArm.reach },
    },
    downside: {
      category: 'restriction',
      barsStairs: (run) => wayToUnseen(run) !== undefined,
    },
  },
  'blood-money': {
    tuning: bloodMoney,
    benefit: {
      on: {
        kill(pact) {
          pact.count = bloodMoney.coins;
        },
        threat(pact, blow) {
          if (pact.count === 0) return;
          pact.count--;
          pact.tell({ type: 'pays', amount: Math.min(blow.damage, bloodMoney.worth) });
        },
      },
      status: ({ count }) =>
        count > 0 ? { text: msg('status-coin', bloodMoney), urgent: false } : undefined,
    },
    downside: {
      category: 'progress',
      stats: { stairHealing: -bloodMoney.healing },
    },
  },
  usury: {
    tuning: usury,
    benefit: {
      on: { sign: (pact) => pact.resize(usury.health) },
    },
    downside: {
      category: 'tax',
      on: {
        turn(pact) {
          if (comesDue(pact, usury.every)) pact.resize(-usury.interest);
        },
      },
      status: countdown('status-due', usury.every, usury.interest),
    },
  },
});
