import { range } from '../../../engine/lists.ts';
import { SPACER, type Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { shapeOf, type Board } from '../rules/board.ts';
import { cellName, cellLabel } from '../rules/notation.ts';
import {
  capOf,
  COURAGE,
  FRIENDSHIP,
  HARMONY,
  isSpirit,
  KIND_IDS,
  kindOf,
  KINDS,
  levelOf,
  LOVE,
  SOUL_KINDS,
  spiritOf,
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
  fading: '⏳',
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

const GROUNDS = ['clean', 'threatened', 'warded'] as const;
export type Ground = (typeof GROUNDS)[number];
export type Sign = Exclude<keyof typeof TILES, 'corner'>;

/** An empty cell, or a mark drawn over one. */
export const signTile = (sign: Sign): Tile => ({ ground: sign, unicode: TILES[sign] });

/** Clean ground names its cell, so that a board of tiles needs no letters and numbers round it. */
export const namedTile = (name: string): Tile => ({
  ...signTile('clean'),
  badge: `column-${name.charAt(0)} row-${name.charAt(1)}`,
});

export const pieceTile = (piece: Piece, ground: Ground = 'clean'): Tile => ({
  ground,
  piece: `${isSpirit(piece) ? 'spirit' : 'soul'}-${KIND_IDS[kindOf(piece)]}`,
  ...(isSpirit(piece) && { badge: `level-${levelOf(piece)}` }),
  unicode: LOOKS[kindOf(piece)][isSpirit(piece) ? 1 : 0],
});

export const SIGNS = Object.keys(TILES).filter((sign) => sign !== 'corner') as Sign[];
const LARGEST = shapeOf(8, 8);
const PIECES = [
  ...SOUL_KINDS,
  ...KINDS.flatMap((kind) => range(capOf(kind)).map((i) => spiritOf(kind, i + 1))),
];

export const ALL_TILES: Tile[] = [
  SPACER,
  ...SIGNS.map(signTile),
  ...LARGEST.cells.map((cell) => namedTile(cellName(LARGEST, cell))),
  ...PIECES.flatMap((piece) => GROUNDS.map((ground) => pieceTile(piece, ground))),
];

export const tileOf = ({ tileset }: Display, piece: Piece): string =>
  tileset.tile(pieceTile(piece));
export const signOf = ({ tileset }: Display, sign: Sign): string => tileset.tile(signTile(sign));

export const kindName = (kind: Kind): MessageRef => msg(`kind-${KIND_IDS[kind]}`);

export const nameOf = (t: Translator, piece: Piece): string =>
  t(isSpirit(piece) ? 'spirit' : 'soul', {
    kind: kindName(kindOf(piece)),
    level: levelOf(piece),
  });

export const labelOf = (display: Display, piece: Piece): string =>
  `${tileOf(display, piece)} ${nameOf(display.t, piece)}`;

export const placesOf = (board: Board, cells: readonly number[]): string =>
  cells.map((cell) => cellLabel(board, cell)).join(', ');
