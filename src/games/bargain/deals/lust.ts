import { msg } from '../../../i18n/translator.ts';
import { enemiesBeside } from '../rules/ground.ts';
import { inFight } from '../rules/run.ts';
import { comesDue, type DealsOf } from './deal.ts';

export const LUST: DealsOf<'lust'> = ({ deals: { headlong, bareSkin, rapture } }) => ({
  headlong: {
    tuning: headlong,
    benefit: {
      on: {
        step(pact, { direction }) {
          if (!pact.target(direction)) return;
          pact.tell({ type: 'lunges' });
          pact.strike(direction);
        },
      },
    },
    downside: {
      category: 'risk',
      on: {
        step(pact, { from }) {
          if (enemiesBeside(pact.run, from).length > 0) pact.hurt(headlong.cost);
        },
      },
    },
  },
  'bare-skin': {
    tuning: bareSkin,
    benefit: {
      on: {
        hit(pact, { target }) {
          if (!comesDue(pact, bareSkin.every) || target.health <= 0) return;
          target.resting = true;
          pact.tell({ type: 'charms', enemy: target.kind });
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
        hit(pact, { target }) {
          if (target.health > 0 || !inFight(pact.run)) return;
          pact.run.quick = true;
          pact.tell({ type: 'quickens' });
        },
      },
    },
    downside: {
      category: 'tax',
      on: {
        turn(pact) {
          if (pact.run.hero.still > rapture.turns) pact.hurt(rapture.cost);
        },
      },
      status: ({ run }) =>
        run.hero.still >= rapture.turns
          ? { text: msg('status-restless', rapture), urgent: false }
          : undefined,
    },
  },
});
