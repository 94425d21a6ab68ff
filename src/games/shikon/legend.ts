import type { Page } from '../../core/screen.ts';
import {
  COURAGE,
  FRIENDSHIP,
  HARMONY,
  LOVE,
  NAMES,
  SOUL_KINDS,
  spiritOf,
  WISDOM,
  type Kind,
} from './pieces.ts';
import { COLOURS, tileOf, TILES } from './tiles.ts';

function spirit(kind: Kind, text: string): string {
  const souls = kind === HARMONY ? SOUL_KINDS : [kind];
  const recipe = souls.map((soul) => tileOf(soul)).join('');
  return `${recipe}→${tileOf(spiritOf(kind, 1))} **${NAMES[kind]}**${text}`;
}

export const RULES: Page = {
  title: '⛩️ Ichirei Shikon: rules',
  colour: COLOURS.playing,
  body: [
    'Purify every tainted cell in as few moves as you can.',
    '**Move** any piece to any free cell. Drop a soul to join 3, 4, 5 or 6 of a kind, and they **fuse** into a spirit of Lv 1, 2, 3 or 4. **Trigger** a spirit to use it: that is not a move.',
    'Every few moves the aura **spreads** one cell and destroys pieces. You lose once you have no spirit and cannot make one.',
    '',
    spirit(COURAGE, ' purifies 3×3, 5×5, 7×7… by level, and destroys the pieces there.'),
    spirit(FRIENDSHIP, ' purifies 3×3 and raises spirits of its level or lower.'),
    spirit(LOVE, ' spawns 2, 4, 6 or 8 souls.'),
    spirit(WISDOM, ' purifies and wards a cross 1, 3, 5… cells wide.'),
    spirit(
      HARMONY,
      ', a cluster with as many of each as its level, purifies and wards Courage’s square, raises spirits and spawns souls.',
    ),
    'Raising stops at Lv 5 (Friendship and Harmony: 4). A fading ward lasts a spread for each level.',
    '',
    `${TILES.clean} clean ${TILES.tainted} tainted ${TILES.threatened} falls next`,
    `${TILES.warded} warded: the aura cannot enter`,
    `${TILES.fuses} fuses ${TILES.reached} in reach ${TILES.purified} purified`,
    `${TILES.destroyed} destroyed ${TILES.raised} raised ${TILES.spawned} spawned`,
  ].join('\n'),
};
