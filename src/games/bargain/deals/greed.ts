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
        kill(deal) {
          deal.count = bloodMoney.coins;
        },
        threat(deal, blow) {
          if (deal.count === 0) return;
          deal.count--;
          deal.tell({ type: 'pays', amount: Math.min(blow.damage, bloodMoney.worth) });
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
      on: { sign: (deal) => deal.resize(usury.health) },
    },
    downside: {
      category: 'tax',
      on: {
        turn(deal) {
          if (comesDue(deal, usury.every)) deal.resize(-usury.interest);
        },
      },
      status: countdown('status-due', usury.every, usury.interest),
    },
  },
});
