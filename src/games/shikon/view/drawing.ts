import { chunks, range } from '../../../engine/lists.ts';
import type { Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import { CLEAN, freeCells, groundAt, pieceAt, TAINTED, type Board } from '../rules/board.ts';
import { effectsOf } from '../rules/effects.ts';
import { cellName, cellLabel } from '../rules/notation.ts';
import { EMPTY, isSpirit } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { fusionOf, isThreatened, type Step } from '../rules/steps.ts';
import {
  labelOf,
  namedTile,
  pieceTile,
  placesOf,
  signOf,
  signTile,
  tileOf,
  TILES,
  type Ground,
} from './tiles.ts';

/** Tiles drawn over the board, and the lines that explain them. */
export interface Overlay {
  marks: Map<number, string>;
  lines: string[];
}

const REGIONAL_A = 0x1f1e6;
/** Without one between them, two regional letters are drawn as a flag. */
const ZERO_WIDTH_SPACE = '\u200b';

export const footingOf = (board: Board, cell: number): Ground =>
  groundAt(board, cell) > CLEAN ? 'warded' : isThreatened(board, cell) ? 'threatened' : 'clean';

function tileAt(board: Board, cell: number): Tile {
  if (groundAt(board, cell) === TAINTED) return signTile('tainted');
  const [piece, ground] = [pieceAt(board, cell), footingOf(board, cell)];
  if (piece !== EMPTY) return pieceTile(piece, ground);
  if (groundAt(board, cell) === 1) return signTile('fading');
  return ground === 'clean' ? namedTile(cellName(board.shape, cell)) : signTile(ground);
}

export function drawn({ tileset }: Display, board: Board, overlay?: Overlay): string {
  const { width, cells } = board.shape;
  const tiles = cells.map((cell) => overlay?.marks.get(cell) ?? tileset.tile(tileAt(board, cell)));
  const rows = chunks(tiles, width).map((row) => row.join(''));
  if (tileset.layered) return rows.join('\n');
  const letters = range(width).map((x) => String.fromCodePoint(REGIONAL_A + x));
  return [
    TILES.corner + letters.join(ZERO_WIDTH_SPACE),
    ...rows.map((row, y) => `${y + 1}\ufe0f\u20e3${row}`),
  ].join('\n');
}

/** The pieces on these cells, with one tile for each sort however many there are. */
export function roll(display: Display, board: Board, cells: readonly number[]): string {
  const sorts = new Map<string, string[]>();
  for (const cell of cells) {
    const tile = tileOf(display, pieceAt(board, cell));
    sorts.set(tile, [...(sorts.get(tile) ?? []), cellLabel(board, cell)]);
  }
  return [...sorts].map(([tile, places]) => `${tile}\u00a0${places.join(', ')}`).join(' ');
}

function spiritOverlay(display: Display, board: Board, centre: number): Overlay {
  const spirit = pieceAt(board, centre);
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, centre);
  const reached = areaOf(board, spirit, centre).filter((cell) => pieceAt(board, cell) === EMPTY);
  const layers: [string, readonly number[], string?][] = [
    [signOf(display, 'reached'), reached],
    [signOf(display, 'purified'), purified, display.t('would-purify', { cells: purified.length })],
    [
      signOf(display, 'destroyed'),
      destroyed,
      display.t('would-destroy', { pieces: roll(display, board, destroyed) }),
    ],
    [
      signOf(display, 'raised'),
      raised,
      display.t('would-raise', { pieces: roll(display, board, raised) }),
    ],
    [
      signOf(display, 'spawned'),
      spawned,
      display.t('would-spawn', { pieces: roll(display, next, spawned) }),
    ],
  ];
  const marks = new Map(layers.flatMap(([tile, cells]) => cells.map((cell) => [cell, tile])));
  marks.delete(centre);

  const lines = [
    display.t('would', { piece: labelOf(display, spirit), place: cellLabel(board, centre) }),
  ];
  if (purified.length === 0) lines.push(display.t('would-purify', { cells: 0 }));
  for (const [tile, cells, text] of layers) {
    if (text && cells.length > 0) lines.push(`${tile}\u00a0${text}`);
  }
  if (warded.length > 0)
    lines.push(`${signOf(display, 'warded')} ${display.t('would-ward', { cells: warded.length })}`);
  return { marks, lines };
}

function soulOverlay(display: Display, board: Board, from: number): Overlay {
  const fusing = freeCells(board).filter((to) => fusionOf(board, from, to));
  const marks = new Map<number, string>(fusing.map((cell) => [cell, signOf(display, 'fuses')]));
  const lines = [
    `${signOf(display, 'lifted')} ${display.t('holding', { piece: labelOf(display, pieceAt(board, from)), place: cellLabel(board, from) })}`,
    fusing.length > 0
      ? `${signOf(display, 'fuses')} ${display.t('fuses-on', { places: placesOf(board, fusing) })}`
      : display.t('cannot-fuse'),
  ];
  return { marks: marks.set(from, signOf(display, 'lifted')), lines };
}

/** What the chosen piece could do. */
export const choiceOverlay = (display: Display, board: Board, cell: number): Overlay =>
  isSpirit(pieceAt(board, cell))
    ? spiritOverlay(display, board, cell)
    : soulOverlay(display, board, cell);

/** A step that is about to be played. */
export function stepOverlay(display: Display, board: Board, { from, to }: Step): Overlay {
  if (to === undefined) return spiritOverlay(display, board, from);
  const fusion = fusionOf(board, from, to);
  const way = { hand: signOf(display, 'lifted'), target: signOf(display, 'target') };
  return {
    marks: new Map<number, string>()
      .set(from, signOf(display, 'lifted'))
      .set(to, signOf(display, 'target')),
    lines: [
      fusion
        ? display.t('goes-fusing', { ...way, spirit: labelOf(display, fusion.spirit) })
        : display.t('goes', way),
    ],
  };
}
