import { msg } from '../../../i18n/translator.ts';
import { inFight } from '../rules/run.ts';
import type { DealsOf, Pact } from './deal.ts';

const stoodStill = ({ run }: Pact): boolean => run.hero.still > 0;

export const SLOTH: DealsOf<'sloth'> = ({ deals: { deadWeight, deepRoots, tomorrow } }) => ({
  'dead-weight': {
    tuning: deadWeight,
    benefit: {
      stats: { attack: deadWeight.attack },
      when: stoodStill,
    },
    downside: {
      category: 'risk',
      on: {
        step(pact) {
          if (!stoodStill(pact) && inFight(pact.run)) pact.hurt(deadWeight.cost);
        },
      },
    },
  },
  'deep-roots': {
    tuning: deepRoots,
    benefit: {
      stats: { defence: deepRoots.defence },
      when: stoodStill,
    },
    downside: {
      category: 'clamp',
      stats: { attack: -deepRoots.attack },
      when: (pact) => !stoodStill(pact),
    },
  },
  tomorrow: {
    tuning: tomorrow,
    benefit: {
      on: {
        dying(pact) {
          if (pact.count > 0) return;
          pact.count = 1;
          pact.run.hero.health = tomorrow.health;
          pact.tell({ type: 'reprieves', amount: tomorrow.health });
        },
        stairs(pact) {
          pact.count = 0;
        },
      },
      status: ({ count }) => ({
        text: msg(count > 0 ? 'status-spent' : 'status-ready'),
        urgent: false,
      }),
    },
    downside: {
      category: 'progress',
      stats: { levelCost: tomorrow.xp },
    },
  },
});
