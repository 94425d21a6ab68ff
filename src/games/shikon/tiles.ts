import type { Board } from './board.ts';
import { cellName } from './notation.ts';
import {
  COURAGE,
  FRIENDSHIP,
  HARMONY,
  isSpirit,
  kindOf,
  levelOf,
  LOVE,
  NAMES,
  WISDOM,
  type Kind,
  type Piece,
} from './pieces.ts';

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

export const nameOf = (piece: Piece): string =>
  `${NAMES[kindOf(piece)]} ${isSpirit(piece) ? `Lv ${levelOf(piece)}` : 'soul'}`;

export const labelOf = (piece: Piece): string => `${tileOf(piece)} ${nameOf(piece)}`;

export const placeOf = ({ shape }: Board, cell: number): string =>
  cellName(shape, cell).toUpperCase();

export const placesOf = (board: Board, cells: readonly number[]): string =>
  cells.map((cell) => placeOf(board, cell)).join(', ');
