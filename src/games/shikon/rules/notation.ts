import { cellAt, inside, pointOf, type Size } from '../../../engine/grid.ts';
import { chunks, range } from '../../../engine/lists.ts';
import { CLEAN, FOR_EVER, groundAt, shapeOf, TAINTED, type Board, type Laws } from './board.ts';
import { capOf, EMPTY, KIND_IDS, KINDS, SOUL_KINDS, spiritOf, type Piece } from './pieces.ts';
import type { Step } from './steps.ts';

export const COLUMNS = 'abcdefgh';

export function cellName(size: Size, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `${COLUMNS.charAt(x)}${y + 1}`;
}

/** A cell's name as a screen shows it: `C4`. */
export const cellLabel = ({ shape }: Board, cell: number): string =>
  cellName(shape, cell).toUpperCase();

export function parseCell(size: Size, name: string): number | undefined {
  if (!/^[a-h][1-8]$/.test(name)) return undefined;
  const point = { x: COLUMNS.indexOf(name.charAt(0)), y: Number(name.charAt(1)) - 1 };
  return inside(size, point) ? cellAt(size, point) : undefined;
}

/** `b2 c4` or `trigger c4`. */
export const makeStep = (size: Size, { from, to }: Step): string =>
  to === undefined
    ? `trigger ${cellName(size, from)}`
    : `${cellName(size, from)} ${cellName(size, to)}`;

export function parseStep(size: Size, text: string): Step | undefined {
  const [first = '', second = '', extra] = text.split(' ', 3);
  const last = parseCell(size, second);
  if (last === undefined || extra !== undefined) return undefined;
  if (first === 'trigger') return { from: last };
  const from = parseCell(size, first);
  return from === undefined ? undefined : { from, to: last };
}

/** A line is a series of steps, stored as one string: `b2 c4,trigger c4`. */
export const makeLine = (size: Size, steps: readonly Step[]): string =>
  steps.map((step) => makeStep(size, step)).join(',');

export const parseLine = (size: Size, line: string): Step[] =>
  line.split(',').flatMap((text) => parseStep(size, text) ?? []);

const SYMBOLS = new Map<Piece, string>([
  [EMPTY, '.'],
  ...SOUL_KINDS.map((kind) => [kind, KIND_IDS[kind].charAt(0)] as const),
  ...KINDS.flatMap((kind) =>
    range(capOf(kind)).map(
      (i) => [spiritOf(kind, i + 1), `${KIND_IDS[kind].charAt(0).toUpperCase()}${i + 1}`] as const,
    ),
  ),
]);

function symbolOf(piece: Piece, ground: number): string {
  if (ground === TAINTED) return '#';
  const ward = ground === CLEAN ? '' : `+${ground === FOR_EVER ? '' : ground}`;
  return `${SYMBOLS.get(piece) ?? ''}${ward}`;
}

const MEANINGS = new Map([
  ['#', { piece: EMPTY, ground: TAINTED }],
  ...[...SYMBOLS.keys()].flatMap((piece) =>
    [...range(6), FOR_EVER].map((ground) => [symbolOf(piece, ground), { piece, ground }] as const),
  ),
]);

/**
 * Rows of symbols: `.` clean, `#` tainted, `c f l w` souls and `C1` to `H4` spirits. A ward adds `+`,
 * and a fading one also the spreads it has left: `c+2`.
 */
export function makePicture(board: Board): string[] {
  const symbols = board.pieces.map((piece, cell) => symbolOf(piece, groundAt(board, cell)));
  return chunks(symbols, board.shape.width).map((row) => row.join(' '));
}

export function parsePicture(rows: readonly string[], laws: Laws, moves = 0, spawned = 0): Board {
  const ground: number[] = [];
  const pieces: Piece[] = [];
  for (const symbol of rows.join(' ').trim().split(/ +/)) {
    const meaning = MEANINGS.get(symbol);
    if (!meaning) throw new Error(`No such symbol: ${symbol}`);
    ground.push(meaning.ground);
    pieces.push(meaning.piece);
  }
  const shape = shapeOf(pieces.length / rows.length, rows.length);
  return { shape, laws, ground, pieces, moves, spawned };
}
