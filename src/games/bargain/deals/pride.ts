import { stepped } from '../../../core/grid.ts';
import { BALANCE } from '../balance.ts';
import { isUnhurt, nameOf } from '../bestiary.ts';
import { enemiesBeside, isFree, isMarked } from '../ground.ts';
import type { DealsOf } from './deal.ts';

const { glassCrown, disdain, neverYield } = BALANCE.deals;

export const PRIDE: DealsOf<'pride'> = {
  'glass-crown': {
    name: 'Glass Crown',
    lure: 'One blow should be enough for the likes of you. Do try not to need a second.',
    benefit: {
      text: `Your blows deal +${glassCrown.bonus} to unhurt enemies.`,
      against: (target) => (isUnhurt(target) ? glassCrown.bonus : 0),
    },
    downside: {
      category: 'clamp',
      text: `−${glassCrown.health} maximum health.`,
      on: { sign: (pact) => pact.resize(-glassCrown.health) },
    },
  },
  disdain: {
    name: 'Disdain',
    lure: 'Why should they stand so near you? And what could they possibly teach you?',
    benefit: {
      text: `Hitting an unhurt enemy knocks it back a tile, or deals +${disdain.slam} if it has no room.`,
      on: {
        hit(pact, { target, direction, first }) {
          if (!first || target.health <= 0) return;
          const behind = stepped(target, direction);
          if (isFree(pact.run, behind)) {
            Object.assign(target, behind);
            pact.tell(`knocks ${nameOf(target)} back`);
          } else pact.wound(target, disdain.slam);
        },
      },
    },
    downside: {
      category: 'progress',
      text: `Each kill gives ${disdain.xp} less XP.`,
      stats: { xpPerKill: -disdain.xp },
    },
  },
  'never-yield': {
    name: 'Never Yield',
    lure: 'Let them break upon you. Nobody will ever see your back.',
    benefit: { text: `+${neverYield.defence} defence.`, stats: { defence: neverYield.defence } },
    downside: {
      category: 'restriction',
      text: 'You cannot step away from an enemy beside you, except off a marked tile.',
      forbids: ({ run }, { verb }) =>
        verb === 'move' && enemiesBeside(run, run.hero).length > 0 && !isMarked(run, run.hero),
    },
  },
};
