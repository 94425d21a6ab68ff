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
        hit(pact, { target }) {
          if (target.health > 0) pact.hurt(bloodPrice.cost);
        },
      },
    },
  },
  'red-mist': {
    tuning: redMist,
    benefit: {
      on: {
        hit(pact, { bystanders, damage }) {
          for (const enemy of bystanders) {
            if (span(enemy, pact.run.hero) <= redMist.range) pact.wound(enemy, damage);
          }
        },
      },
    },
    downside: {
      category: 'restriction',
      forbids: (pact, action) =>
        inFight(pact.run) &&
        (action.verb === 'wait' || (action.verb === 'attack' && !pact.target(action.direction))),
    },
  },
  grudge: {
    tuning: grudge,
    benefit: {
      on: { struck: (pact, enemy) => pact.wound(enemy, grudge.thorns) },
    },
    downside: {
      category: 'tax',
      on: {
        turn(pact) {
          if (inFight(pact.run) && comesDue(pact, grudge.every)) pact.hurt(grudge.cost);
        },
      },
      status: countdown('status-seethes', grudge.every, grudge.cost),
    },
  },
});
