import { span } from '../rules/ground.ts';
import { inFight } from '../rules/run.ts';
import { comesDue, countdown, type DealsOf } from './deal.ts';

export const WRATH: DealsOf<'wrath'> = ({ deals: { bloodPrice, redMist, grudge } }) => ({
  'blood-price': {
    tuning: bloodPrice,
    benefit: { stats: { attack: bloodPrice.attack } },
    downside: {
      category: 'risk',
      on: {
        hit(deal, { target }) {
          if (target.health > 0) deal.hurt(bloodPrice.cost);
        },
      },
    },
  },
  'red-mist': {
    tuning: redMist,
    benefit: {
      on: {
        hit(deal, { bystanders, damage }) {
          for (const enemy of bystanders) {
            if (span(enemy, deal.run.hero) <= redMist.range) deal.wound(enemy, damage);
          }
        },
      },
    },
    downside: {
      category: 'restriction',
      forbids: (deal, action) =>
        inFight(deal.run) &&
        (action.verb === 'wait' || (action.verb === 'attack' && !deal.target(action.direction))),
    },
  },
  grudge: {
    tuning: grudge,
    benefit: {
      on: { struck: (deal, enemy) => deal.wound(enemy, grudge.thorns) },
    },
    downside: {
      category: 'tax',
      on: {
        turn(deal) {
          if (inFight(deal.run) && comesDue(deal, grudge.every)) deal.hurt(grudge.cost);
        },
      },
      status: countdown('status-seethes', grudge.every, grudge.cost),
    },
  },
});
