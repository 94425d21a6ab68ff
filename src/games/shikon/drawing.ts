import { chunks, range } from '../../core/lists.ts';
import { counted } from '../../core/english.ts';
import { CLEAN, freeCells, groundAt, pieceAt, TAINTED, type Board } from './board.ts';
import { effectsOf } from './effects.ts';
import { EMPTY, isSpirit } from './pieces.ts';
import { fusionOf, isThreatened, type Step } from './rules.ts';
import { areaOf } from './spirits.ts';
import { labelOf, placeOf, placesOf, tileOf, TILES } from './tiles.ts';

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

function spiritOverlay(board: Board, centre: number): Overlay {
  const spirit = pieceAt(board, centre);
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, centre);
  const reached = areaOf(board, spirit, centre).filter((cell) => pieceAt(board, cell) === EMPTY);
  const layers: [string, readonly number[], string?][] = [
    [TILES.reached, reached],
    [TILES.purified, purified, `purify ${counted(purified.length, 'cell')}`],
    [TILES.destroyed, destroyed, `destroy ${roll(board, destroyed)}`],
    [TILES.raised, raised, `raise ${roll(board, raised)} a level`],
    [TILES.spawned, spawned, `spawn ${roll(next, spawned)}`],
  ];
  const marks = new Map(layers.flatMap(([tile, cells]) => cells.map((cell) => [cell, tile])));
  marks.delete(centre);

  const lines = [`**${labelOf(spirit)} on ${placeOf(board, centre)} would**`];
  if (purified.length === 0) lines.push('purify nothing from here');
  for (const [tile, cells, text] of layers) {
    if (text && cells.length > 0) lines.push(`${tile} ${text}`);
  }
  if (warded.length > 0) lines.push(`${TILES.warded} ward ${counted(warded.length, 'cell')}`);
  return { marks, lines };
}

function soulOverlay(board: Board, from: number): Overlay {
  const fusing = freeCells(board).filter((to) => fusionOf(board, from, to));
  const marks = new Map<number, string>(fusing.map((cell) => [cell, TILES.fuses]));
  const lines = [
    `${TILES.lifted} **Holding ${labelOf(pieceAt(board, from))} from ${placeOf(board, from)}**`,
    fusing.length > 0
      ? `${TILES.fuses} fuses on ${placesOf(board, fusing)}`
      : 'It cannot fuse yet: build a group first.',
  ];
  return { marks: marks.set(from, TILES.lifted), lines };
}

/** What the chosen piece could do. */
export const choiceOverlay = (board: Board, cell: number): Overlay =>
  isSpirit(pieceAt(board, cell)) ? spiritOverlay(board, cell) : soulOverlay(board, cell);

/** A step that is about to be played. */
export function stepOverlay(board: Board, { from, to }: Step): Overlay {
  if (to === undefined) return spiritOverlay(board, from);
  const fusion = fusionOf(board, from, to);
  const outcome = fusion ? `, where it fuses into ${labelOf(fusion.spirit)}` : '';
  return {
    marks: new Map<number, string>().set(from, TILES.lifted).set(to, TILES.target),
    lines: [`${TILES.lifted} goes to ${TILES.target}${outcome}.`],
  };
}
