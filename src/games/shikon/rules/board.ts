import {
  cellAt,
  inside,
  neighbours,
  pointOf,
  type Point,
  type Size,
} from '../../../engine/grid.ts';
import { range } from '../../../engine/lists.ts';
import { memoize } from '../../../engine/memoize.ts';
import { EMPTY, isSoul, countsOf, type Piece, type SoulCounts } from './pieces.ts';

// A cell's ground is a number. Above CLEAN it is a ward, and counts the spreads that it will still stop.
export const TAINTED = -1;
export const CLEAN = 0;
export const FOR_EVER = 9;

/** A puzzle's settings, which no move changes. */
export interface Laws {
  /** Moves between spreads. */
  interval: number;
  /** Whether wards wear off. */
  fading: boolean;
  /** The kinds of soul that will be spawned, in order, a digit each. It repeats when it runs out. */
  fortune: string;
}

/** Boards share their arrays with the boards they came from, so nothing may write to one. */
export interface Board {
  shape: Shape;
  laws: Laws;
  ground: readonly number[];
  pieces: readonly Piece[];
  moves: number;
  /** How many of `fortune`'s digits have been used. */
  spawned: number;
}

type Cells = readonly number[];

/** A size of board, with tables of the cells around each cell. */
interface Shape extends Size {
  cells: Cells;
  beside: Cells[];
  /** By reach (0 to 5), then by centre. */
  squares: Cells[][];
  crosses: Cells[][];
  /** By level, then by centre: where souls are spawned, in order. */
  spawnCells: Cells[][];
}

const SPAWN_OFFSETS: Point[] = [1, 2].flatMap((far) => [
  { x: 0, y: -far },
  { x: 0, y: far },
  { x: -far, y: 0 },
  { x: far, y: 0 },
]);

function squareOf(reach: number): Point[] {
  const side = range(2 * reach + 1).map((i) => i - reach);
  return side.flatMap((y) => side.map((x) => ({ x, y })));
}

function makeShape(size: Size): Shape {
  const cells = range(size.width * size.height);
  const around = (offsets: Point[]): Cells[] =>
    cells.map((cell) => {
      const centre = pointOf(size, cell);
      return offsets
        .map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }))
        .filter((point) => inside(size, point))
        .map((point) => cellAt(size, point));
    });
  return {
    ...size,
    cells,
    beside: cells.map((cell) => neighbours(size, pointOf(size, cell)).map((p) => cellAt(size, p))),
    squares: range(6).map((reach) => around(squareOf(reach))),
    crosses: range(6).map((reach) => around(squareOf(reach).filter(({ x, y }) => x * y === 0))),
    spawnCells: range(6).map((level) => around(SPAWN_OFFSETS.slice(0, 2 * level))),
  };
}

// These are the search's look-up tables, so each size is worked out once.
const shapes = memoize((width: number) =>
  memoize((height: number) => makeShape({ width, height })),
);

export const shapeOf = (width: number, height: number): Shape => shapes(width)(height);

export const beside = ({ shape }: Board, cell: number): Cells => shape.beside[cell] ?? [];
export const pieceAt = ({ pieces }: Board, cell: number): Piece => pieces[cell] ?? EMPTY;
export const groundAt = ({ ground }: Board, cell: number): number => ground[cell] ?? CLEAN;

export const isFree = (board: Board, cell: number): boolean =>
  board.pieces[cell] === EMPTY && board.ground[cell] !== TAINTED;

export const freeCells = (board: Board): number[] =>
  board.shape.cells.filter((cell) => isFree(board, cell));

export const cellsHolding = (board: Board, wanted: (piece: Piece) => boolean): number[] =>
  board.shape.cells.filter((cell) => wanted(pieceAt(board, cell)));

export function taintedCount({ ground, shape }: Board, cells = shape.cells): number {
  let count = 0;
  for (const cell of cells) if (ground[cell] === TAINTED) count++;
  return count;
}

export function soulsOn({ pieces }: Board): SoulCounts {
  let total = 0;
  for (const piece of pieces) if (isSoul(piece)) total += countsOf(piece);
  return total;
}

export const movesToSpread = ({ moves, laws }: Board): number =>
  laws.interval - (moves % laws.interval);
