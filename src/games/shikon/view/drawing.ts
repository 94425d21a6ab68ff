import { chunks, range } from '../../../core/lists.ts';
import type { Words } from '../../../core/words.ts';
import { CLEAN, freeCells, groundAt, pieceAt, TAINTED, type Board } from '../rules/board.ts';
import { effectsOf } from '../rules/effects.ts';
import { placeOf } from '../rules/notation.ts';
import { EMPTY, isSpirit } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { fusionOf, isThreatened, type Step } from '../rules/steps.ts';
import { labelOf, placesOf, tileOf, TILES } from './tiles.ts';

/** Tiles drawn over the board, and the lines that explain them. */
export interface Overlay {
  marks: Map<number, string>;
  lines: string[];
}

const REGIONAL_A = 0x1f1e6;
/** Without one between them, two regional letters are drawn as a flag. */
const ZERO_WIDTH_SPACE = '\u200b';

function tileAt(board: Board, cell: number): string {
  const piece = pieceAt(board, cell);
  if (piece !== EMPTY) return tileOf(piece);
  const ground = groundAt(board, cell);
  if (ground === TAINTED) return TILES.tainted;
  if (ground > CLEAN) return TILES.warded;
  return isThreatened(board, cell) ? TILES.threatened : TILES.clean;
}

export function drawn(board: Board, overlay?: Overlay): string {
  const { width, cells } = board.shape;
  const letters = range(width).map((x) => String.fromCodePoint(REGIONAL_A + x));
  const tiles = cells.map((cell) => overlay?.marks.get(cell) ?? tileAt(board, cell));
  return [
    TILES.corner + letters.join(ZERO_WIDTH_SPACE),
    ...chunks(tiles, width).map((row, y) => `${y + 1}\ufe0f\u20e3${row.join('')}`),
    ...(overlay ? ['', ...overlay.lines] : []),
  ].join('\n');
}

/** The pieces on these cells, with one tile for each sort however many there are. */
export function roll(board: Board, cells: readonly number[]): string {
  const sorts = new Map<string, string[]>();
  for (const cell of cells) {
    const tile = tileOf(pieceAt(board, cell));
    sorts.set(tile, [...(sorts.get(tile) ?? []), placeOf(board, cell)]);
  }
  return [...sorts].map(([tile, places]) => `${tile}\u00a0${places.join(', ')}`).join(' ');
}

function spiritOverlay(words: Words, board: Board, centre: number): Overlay {
  const spirit = pieceAt(board, centre);
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, centre);
  const reached = areaOf(board, spirit, centre).filter((cell) => pieceAt(board, cell) === EMPTY);
  const layers: [string, readonly number[], string?][] = [
    [TILES.reached, reached],
    [TILES.purified, purified, words.say('would-purify', { cells: purified.length })],
    [TILES.destroyed, destroyed, words.say('would-destroy', { pieces: roll(board, destroyed) })],
    [TILES.raised, raised, words.say('would-raise', { pieces: roll(board, raised) })],
    [TILES.spawned, spawned, words.say('would-spawn', { pieces: roll(next, spawned) })],
  ];
  const marks = new Map(layers.flatMap(([tile, cells]) => cells.map((cell) => [cell, tile])));
  marks.delete(centre);

  const lines = [
    words.say('would', { piece: labelOf(words, spirit), place: placeOf(board, centre) }),
  ];
  if (purified.length === 0) lines.push(words.say('would-purify', { cells: 0 }));
  for (const [tile, cells, text] of layers) {
    if (text && cells.length > 0) lines.push(`${tile} ${text}`);
  }
  if (warded.length > 0)
    lines.push(`${TILES.warded} ${words.say('would-ward', { cells: warded.length })}`);
  return { marks, lines };
}

function soulOverlay(words: Words, board: Board, from: number): Overlay {
  const fusing = freeCells(board).filter((to) => fusionOf(board, from, to));
  const marks = new Map<number, string>(fusing.map((cell) => [cell, TILES.fuses]));
  const lines = [
    `${TILES.lifted} ${words.say('holding', { piece: labelOf(words, pieceAt(board, from)), place: placeOf(board, from) })}`,
    fusing.length > 0
      ? `${TILES.fuses} ${words.say('fuses-on', { places: placesOf(board, fusing) })}`
      : words.say('cannot-fuse'),
  ];
  return { marks: marks.set(from, TILES.lifted), lines };
}

/** What the chosen piece could do. */
export const choiceOverlay = (words: Words, board: Board, cell: number): Overlay =>
  isSpirit(pieceAt(board, cell))
    ? spiritOverlay(words, board, cell)
    : soulOverlay(words, board, cell);

/** A step that is about to be played. */
export function stepOverlay(words: Words, board: Board, { from, to }: Step): Overlay {
  if (to === undefined) return spiritOverlay(words, board, from);
  const fusion = fusionOf(board, from, to);
  const way = { hand: TILES.lifted, target: TILES.target };
  return {
    marks: new Map<number, string>().set(from, TILES.lifted).set(to, TILES.target),
    lines: [
      fusion
        ? words.say('goes-fusing', { ...way, spirit: labelOf(words, fusion.spirit) })
        : words.say('goes', way),
    ],
  };
}
