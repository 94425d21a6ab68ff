import { range } from '../../../engine/lists.ts';
import type { Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import { COLUMNS } from '../rules/notation.ts';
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

/**
 * Empty cells, and the marks that a preview draws over cells. The emoji were chosen by how Twemoji
 * draws them on both themes, and no two differ by colour alone.
 */
export const MARKS = {
  clean: '◽',
  tainted: '👿',
  threatened: '🔻',
  warded: '🔆',
  fading: '⏳',
  lifted: '✋',
  fuses: '⭐',
  target: '🎯',
  reached: '🟡',
  purified: '✨',
  destroyed: '💥',
  raised: '🆙',
  spawned: '🌱',
} as const;
export type Mark = keyof typeof MARKS;

export const COLOURS = { playing: 0xd9453d, won: 0xf5b942, lost: 0x744eaa } as const;

/** A soul and its spirit share a colour. Harmony has no soul. */
const PIECE_EMOJI: Record<Kind, readonly [soul: string, spirit: string]> = {
  [COURAGE]: ['🔥', '🦁'],
  [FRIENDSHIP]: ['🍀', '🐸'],
  [LOVE]: ['🌸', '💖'],
  [WISDOM]: ['💎', '🐳'],
  [HARMONY]: ['', '🌈'],
};

const GROUNDS = ['clean', 'threatened', 'warded'] as const;
export type Ground = (typeof GROUNDS)[number];

export const markTile = (mark: Mark): Tile => ({ ground: mark, unicode: MARKS[mark] });

export const pieceTile = (piece: Piece, ground: Ground = 'clean'): Tile => ({
  ground,
  piece: `${isSpirit(piece) ? 'spirit' : 'soul'}-${KIND_IDS[kindOf(piece)]}`,
  ...(isSpirit(piece) && { badge: `level-${levelOf(piece)}` }),
  unicode: PIECE_EMOJI[kindOf(piece)][isSpirit(piece) ? 1 : 0],
});

const REGIONAL_A = 0x1f1e6;
const KEYCAP = '\ufe0f\u20e3';

export const CORNER: Tile = { badge: 'corner', unicode: '🟦' };

export const columnTile = (x: number): Tile => ({
  badge: `column-${COLUMNS.charAt(x)}`,
  unicode: String.fromCodePoint(REGIONAL_A + x),
});

export const rowTile = (y: number): Tile => ({
  badge: `row-${y + 1}`,
  unicode: `${y + 1}${KEYCAP}`,
});

const MARK_NAMES = Object.keys(MARKS) as Mark[];
const PIECES = [
  ...SOUL_KINDS,
  ...KINDS.flatMap((kind) => range(capOf(kind)).map((i) => spiritOf(kind, i + 1))),
];

export const ALL_TILES: Tile[] = [
  CORNER,
  ...range(COLUMNS.length).flatMap((i) => [columnTile(i), rowTile(i)]),
  ...MARK_NAMES.map(markTile),
  ...PIECES.flatMap((piece) => GROUNDS.map((ground) => pieceTile(piece, ground))),
];

export const pieceEmoji = ({ tileset }: Display, piece: Piece): string =>
  tileset.tile(pieceTile(piece));

/** The souls that fuse into a spirit of this kind. */
export const soulsEmoji = (display: Display, kind: Kind): string =>
  (kind === HARMONY ? SOUL_KINDS : [kind]).map((soul) => pieceEmoji(display, soul)).join('');

export const markEmoji = ({ tileset }: Display, mark: Mark): string => tileset.tile(markTile(mark));

/** Every mark by its name, as arguments for a message. */
export const markArgs = (display: Display): Record<string, string> =>
  Object.fromEntries(MARK_NAMES.map((mark) => [mark, markEmoji(display, mark)]));
