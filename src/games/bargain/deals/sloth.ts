import { BALANCE } from '../balance.ts';
import { inFight } from '../run.ts';
import type { DealsOf, Pact } from './deal.ts';

const { deadWeight, deepRoots, tomorrow } = BALANCE.deals;

const stoodStill = ({ run }: Pact): boolean => run.hero.still > 0;

export const SLOTH: DealsOf<'sloth'> = {
  'dead-weight': {
    name: 'Dead Weight',
    lure: 'Let them come to you, and simply fall on them. Running is so tiring.',
    benefit: {
      text: `+${deadWeight.attack} attack if you did not move last turn.`,
      stats: { attack: deadWeight.attack },
      when: stoodStill,
    },
    downside: {
      category: 'risk',
      text: `With an enemy in view, moving two turns in a row costs ${deadWeight.cost} health.`,
      on: {
        step(pact) {
          if (!stoodStill(pact) && inFight(pact.run)) pact.hurt(deadWeight.cost);
        },
      },
    },
  },
  'deep-roots': {
    name: 'Deep Roots',
    lure: 'Stay. Grow some bark. You will be quite worn out if you get up.',
    benefit: {
      text: `+${deepRoots.defence} defence if you did not move last turn.`,
      stats: { defence: deepRoots.defence },
      when: stoodStill,
    },
    downside: {
      category: 'clamp',
      text: `−${deepRoots.attack} attack if you moved last turn.`,
      stats: { attack: -deepRoots.attack },
      when: (pact) => !stoodStill(pact),
    },
  },
  tomorrow: {
    name: 'Tomorrow',
    lure: 'Dying can wait. So can bettering yourself.',
    benefit: {
      text: `Once a floor, what would kill you leaves you with ${tomorrow.health} health instead.`,
      on: {
        dying(pact) {
          if (pact.count > 0) return;
          pact.count = 1;
          pact.run.hero.health = tomorrow.health;
          pact.tell(`puts off your death: ${tomorrow.health} health`);
        },
        stairs(pact) {
          pact.count = 0;
        },
      },
      status: ({ count }) => (count > 0 ? 'spent' : 'ready'),
    },
    downside: {
      category: 'progress',
      text: `Each level costs ${tomorrow.xp} more XP.`,
      stats: { levelCost: tomorrow.xp },
    },
  },
};
