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

const soulsFor = (kind: Kind): string =>
  kind === HARMONY ? SOUL_KINDS.map((soul) => tileOf(soul)).join('') : tileOf(kind).repeat(3);

const spirit = (kind: Kind, text: string): string =>
  `${soulsFor(kind)} → ${tileOf(spiritOf(kind, 1))} **${NAMES[kind]}** ${text}`;

export const RULES: Page = {
  title: '⛩️ Ichirei Shikon: rules',
  colour: COLOURS.playing,
  body: [
    'You are the miko. Purify every tainted cell, in as few moves as you can. Par is the shortest solution the bot found, and can sometimes be beaten.',
    '**Move** any piece to any empty, untainted cell.',
    '**Fuse** by dropping a soul so that 3 or more of its kind join side by side. 3 make a spirit of Lv 1, 4 Lv 2, 5 Lv 3 and 6 Lv 4, where you dropped it.',
    '**Trigger** a spirit to use it up. That costs no move.',
    '**The aura spreads** every few moves to each cell beside it, and destroys what stands there. You lose when you can no longer make or trigger a spirit.',
  ].join('\n'),
  fields: [
    {
      name: 'Spirits',
      text: [
        spirit(COURAGE, 'purifies 3×3 (5×5 at Lv 2, and so on) and destroys every piece there.'),
        spirit(FRIENDSHIP, 'purifies 3×3. Spirits there of its level or lower gain a level.'),
        spirit(
          LOVE,
          'spawns 2 souls a level, up to 8: above and below, then left and right. Lv 5 adds a spirit.',
        ),
        spirit(
          WISDOM,
          'purifies and wards a cross: its own cell at Lv 1, with arms a cell longer each level.',
        ),
        spirit(
          HARMONY,
          'needs a whole cluster with equally many of each soul (1 of each for Lv 1). It purifies and wards Courage’s square, harms nothing, raises spirits there and spawns like Love.',
        ),
        'Raising goes up to Lv 5, or Lv 4 for Friendship and Harmony.',
      ].join('\n'),
    },
    {
      name: 'Ground',
      text: [
        `${TILES.clean} clean · ${TILES.tainted} tainted · ${TILES.threatened} falls to the next spread`,
        `${TILES.warded} warded: safe from the aura for good, or with fading wards for a spread a level`,
      ].join('\n'),
    },
    {
      name: 'With a piece chosen',
      text: `${TILES.lifted} lifted · ${TILES.fuses} fuses here · ${TILES.reached} in reach · ${TILES.purified} purified · ${TILES.destroyed} destroyed · ${TILES.raised} raised · ${TILES.spawned} spawned`,
    },
  ],
};
