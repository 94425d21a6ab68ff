import { phrase, type Phrase, type Words } from '../../../core/words.ts';
import type { Board } from '../rules/board.ts';
import { placeOf } from '../rules/notation.ts';
import {
  COURAGE,
  FRIENDSHIP,
  HARMONY,
  isSpirit,
  KIND_IDS,
  kindOf,
  levelOf,
  LOVE,
  WISDOM,
  type Kind,
  type Piece,
} from '../rules/pieces.ts';

// Chosen by how Twemoji draws them on both themes. No two differ by colour alone.
export const TILES = {
  clean: '◽',
  tainted: '👿',
  threatened: '🔻',
  warded: '🔆',
  corner: '🏮',
  lifted: '✋',
  fuses: '⭐',
  target: '🎯',
  reached: '🟡',
  purified: '✨',
  destroyed: '💥',
  raised: '🆙',
  spawned: '🌱',
} as const;

export const COLOURS = { playing: 0xd9453d, won: 0xf5b942, lost: 0x744eaa } as const;

/** A soul and its spirit share a colour. Harmony has no soul. */
const LOOKS: Record<Kind, readonly [soul: string, spirit: string]> = {
  [COURAGE]: ['🔥', '🦁'],
  [FRIENDSHIP]: ['🍀', '🐸'],
  [LOVE]: ['🌸', '💖'],
  [WISDOM]: ['💎', '🐳'],
  [HARMONY]: ['', '🌈'],
};

export const tileOf = (piece: Piece): string => LOOKS[kindOf(piece)][isSpirit(piece) ? 1 : 0];

export const kindName = (kind: Kind): Phrase => phrase(`kind-${KIND_IDS[kind]}`);

export const nameOf = (words: Words, piece: Piece): string =>
  words.say(isSpirit(piece) ? 'spirit' : 'soul', {
    kind: kindName(kindOf(piece)),
    level: levelOf(piece),
  });

export const labelOf = (words: Words, piece: Piece): string =>
  `${tileOf(piece)} ${nameOf(words, piece)}`;

export const placesOf = (board: Board, cells: readonly number[]): string =>
  cells.map((cell) => placeOf(board, cell)).join(', ');
