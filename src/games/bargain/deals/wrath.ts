import { BALANCE } from '../balance.ts';
import { span } from '../ground.ts';
import { inFight } from '../run.ts';
import { tolls } from './deal.ts';
import type { DealsOf } from './deal.ts';

const { bloodPrice, redMist, grudge } = BALANCE.deals;

export const WRATH: DealsOf<'wrath'> = {
  'blood-price': {
    name: 'Blood Price',
    lure: 'This blade must drink each time it is swung. It does not mind from whom.',
    benefit: { text: `+${bloodPrice.attack} attack.`, stats: { attack: bloodPrice.attack } },
    downside: {
      category: 'risk',
      text: `Each blow that leaves its target alive costs ${bloodPrice.cost} health.`,
      on: {
        hit(pact, { target }) {
          if (target.health > 0) pact.hurt(bloodPrice.cost);
        },
      },
    },
  },
  'red-mist': {
    name: 'Red Mist',
    lure: 'Hit all of them. Hit them now. Patience is for people who are not angry.',
    benefit: {
      text: 'You cleave: a blow that lands also deals your attack to every other enemy on the 8 tiles around you.',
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
      text: 'With an enemy in view, you cannot wait or swing at nothing.',
      forbids: (pact, action) =>
        inFight(pact.run) &&
        (action.verb === 'wait' || (action.verb === 'attack' && !pact.target(action.direction))),
    },
  },
  grudge: {
    name: 'Grudge',
    lure: 'No wound will go unanswered. It will eat at you, of course.',
    benefit: {
      text: `An enemy takes ${grudge.thorns} whenever it attacks you, except by a marked blow.`,
      on: { struck: (pact, enemy) => pact.wound(enemy, grudge.thorns) },
    },
    downside: {
      category: 'tax',
      text: `You lose ${grudge.cost} health every ${grudge.every} turns with an enemy in view.`,
      on: {
        turn(pact) {
          if (inFight(pact.run) && tolls(pact, grudge.every)) pact.hurt(grudge.cost);
        },
      },
      status: ({ count }) => `seethes in ${grudge.every - count}`,
    },
  },
};
