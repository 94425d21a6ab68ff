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
    `Go down ${LAST_DEPTH} floors and slay the Sin Lord. Each floor makes you sign a deal, and each level offers two more that you may refuse. Every deal has a gain and a lasting price, and deals are your only way to grow.`,
    `You act, marked blows land, then each enemy attacks if it is beside you and steps closer if not. There are no dice: a blow deals attack less defence, and at least ${BALANCE.least.damage}. The stairs heal ${BALANCE.hero.stairHealing}.`,
  ].join('\n\n'),
  fields: [
    {
      name: 'Buttons',
      text: [
        `${KEYS.n} steps, and turns into ${KEYS.attack} towards an enemy`,
        `${KEYS.wait} waits: let them come, and you hit first`,
        `${KEYS.aim} attacks in any direction`,
        `${KEYS.explore} Explore and ${TILES.stairs} Stairs cross quiet ground`,
        `A red button will cost you health, and ${TILES.grave} your life. The bold line above the buttons says how much.`,
      ].join('\n'),
    },
    {
      name: 'Board',
      text: [
        `${TILES.hero} you, ${TILES.heroInDanger} on a marked tile`,
        `${TILES.marked} marked: hit after your next action, whoever stands there`,
        `${TILES.visible} in sight, ${TILES.remembered} remembered, ${TILES.unseen} unseen, ${TILES.wall} wall`,
        `${TILES.stairs} stairs, ${TILES.locked} while an enemy is in view`,
      ].join('\n'),
    },
    {
      name: 'Enemies (health, damage)',
      text: (Object.keys(BESTIARY) as Kind[]).map(beastLine).join('\n'),
    },
  ],
  colour: INK,
};
