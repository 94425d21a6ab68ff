import { BALANCE } from '../balance.ts';
import { nameOf } from '../bestiary.ts';
import { enemiesBeside } from '../ground.ts';
import { inFight } from '../run.ts';
import { tolls } from './deal.ts';
import type { DealsOf } from './deal.ts';

const { headlong, bareSkin, rapture } = BALANCE.deals;

export const LUST: DealsOf<'lust'> = {
  headlong: {
    name: 'Headlong',
    lure: 'Run to them. It is only the parting that hurts.',
    benefit: {
      text: 'You lunge: a step also strikes the enemy it brings within reach straight ahead.',
      on: {
        step(pact, { direction }) {
          if (!pact.target(direction)) return;
          pact.tell('carries you into a lunge');
          pact.strike(direction);
        },
      },
    },
    downside: {
      category: 'risk',
      text: `Stepping away from an enemy beside you costs ${headlong.cost} health.`,
      on: {
        step(pact, { from }) {
          if (enemiesBeside(pact.run, from).length > 0) pact.hurt(headlong.cost);
        },
      },
    },
  },
  'bare-skin': {
    name: 'Bare Skin',
    lure: 'They will not be able to look away. You will not be needing that armour.',
    benefit: {
      text: `One blow in every ${bareSkin.every} charms its target, which loses its next turn.`,
      on: {
        hit(pact, { target }) {
          if (!tolls(pact, bareSkin.every) || target.health <= 0) return;
          target.resting = true;
          pact.tell(`charms ${nameOf(target)}`);
        },
      },
      status: ({ count }) =>
        count === bareSkin.every - 1
          ? 'next blow charms'
          : `charms in ${bareSkin.every - count} blows`,
    },
    downside: {
      category: 'clamp',
      text: `−${bareSkin.defence} defence.`,
      stats: { defence: -bareSkin.defence },
    },
  },
  rapture: {
    name: 'Rapture',
    lure: 'The world will stop for your pleasure. You will never be able to keep still.',
    benefit: {
      text: 'When your blow kills, you act again before the enemies do.',
      on: {
        hit(pact, { target }) {
          if (target.health > 0 || !inFight(pact.run)) return;
          pact.run.quick = true;
          pact.tell('lets you act again');
        },
      },
    },
    downside: {
      category: 'tax',
      text: `After ${rapture.turns} turns on one tile, each further turn there costs ${rapture.cost} health.`,
      on: {
        turn(pact) {
          if (pact.run.hero.still > rapture.turns) pact.hurt(rapture.cost);
        },
      },
      status: ({ run }) => (run.hero.still >= rapture.turns ? 'move or bleed' : undefined),
    },
  },
};
