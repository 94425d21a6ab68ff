import { msg } from '../../../i18n/translator.ts';
import { enemiesBeside } from '../rules/ground.ts';
import { inFight } from '../rules/run.ts';
import { comesDue, type DealsOf } from './deal.ts';

export const LUST: DealsOf<'lust'> = ({ deals: { headlong, bareSkin, rapture } }) => ({
  headlong: {
    tuning: headlong,
    benefit: {
      on: {
        step(deal, { direction }) {
          if (!deal.target(direction)) return;
          deal.tell({ type: 'lunges' });
          deal.strike(direction);
        },
      },
    },
    downside: {
      category: 'risk',
      on: {
        step(deal, { from }) {
          if (enemiesBeside(deal.run, from).length > 0) deal.hurt(headlong.cost);
        },
      },
    },
  },
  'bare-skin': {
    tuning: bareSkin,
    benefit: {
      on: {
        hit(deal, { target }) {
          if (!comesDue(deal, bareSkin.every) || target.health <= 0) return;
          target.resting = true;
          deal.tell({ type: 'charms', enemy: target.kind });
        },
      },
      status: ({ count }) => ({
        text: msg('status-charm', { blows: bareSkin.every - count }),
        urgent: false,
      }),
    },
    downside: {
      category: 'clamp',
      stats: { defence: -bareSkin.defence },
    },
  },
  rapture: {
    tuning: rapture,
    benefit: {
      on: {
        hit(deal, { target }) {
          if (target.health > 0 || !inFight(deal.run)) return;
          deal.run.quick = true;
          deal.tell({ type: 'quickens' });
        },
      },
    },
    downside: {
      category: 'tax',
      on: {
        turn(deal) {
          if (deal.run.hero.still > rapture.turns) deal.hurt(rapture.cost);
        },
      },
      status: ({ run }) =>
        run.hero.still >= rapture.turns
          ? { text: msg('status-restless', rapture), urgent: false }
          : undefined,
    },
  },
});
