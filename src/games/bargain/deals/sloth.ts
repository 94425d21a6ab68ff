import { msg } from '../../../i18n/translator.ts';
import { inFight } from '../rules/run.ts';
import type { DealsOf, DealState } from './deal.ts';

const stoodStill = ({ run }: DealState): boolean => run.hero.still > 0;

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
        step(deal) {
          if (!stoodStill(deal) && inFight(deal.run)) deal.hurt(deadWeight.cost);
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
      when: (deal) => !stoodStill(deal),
    },
  },
  tomorrow: {
    tuning: tomorrow,
    benefit: {
      on: {
        dying(deal) {
          if (deal.count > 0) return;
          deal.count = 1;
          deal.run.hero.health = tomorrow.health;
          deal.tell({ type: 'reprieves', amount: tomorrow.health });
        },
        stairs(deal) {
          deal.count = 0;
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
