import type { Page } from '../../../core/screen.ts';
import { BALANCE } from '../balance.ts';
import { BESTIARY } from '../bestiary.ts';
import type { Kind } from '../bestiary.ts';
import { LAST_DEPTH } from '../generate.ts';
import { TILES } from './board.ts';
import { INK } from './contracts.ts';
import { KEYS } from './pad.ts';

const beastLine = (kind: Kind): string => {
  const { emoji, name, trait } = BESTIARY[kind];
  const { health, damage } = BALANCE.enemies[kind];
  return `${emoji} ${name} (${health}, ${damage}): ${trait}`;
};

export const RULES: Page = {
  title: 'Bargain: how to play',
  body: [
    `Go down ${LAST_DEPTH} floors and slay the Sin Lord. Deals are your only way to grow: each floor forces one, and each level offers two.`,
    `You act, marked blows land, then each enemy attacks if beside you and steps closer if not. A blow deals attack less defence, at least ${BALANCE.least.damage}.`,
    '',
    `${KEYS.n} step ${KEYS.attack} attack ${KEYS.wait} wait ${KEYS.aim} aim freely`,
    `${KEYS.explore} and ${TILES.stairs} cross quiet ground at once.`,
    `A red button costs health, ${TILES.grave} your life.`,
    '"Chases or bites" bites if you step up to it.',
    `${TILES.hero} you ${TILES.heroInDanger} you on a mark ${TILES.wall} wall`,
    `${TILES.marked} marked: hits anyone next turn`,
    `${TILES.visible} in sight ${TILES.remembered} remembered ${TILES.unseen} unseen`,
    `${TILES.stairs} stairs, heal ${BALANCE.hero.stairHealing} ${TILES.locked} shut in a fight`,
  ].join('\n'),
  fields: [
    {
      name: 'Enemies (health, damage)',
      text: (Object.keys(BESTIARY) as Kind[]).map(beastLine).join('\n'),
    },
  ],
  colour: INK,
};
