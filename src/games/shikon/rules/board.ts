import {
  cellAt,
  inside,
  neighbours,
  pointOf,
  type Point,
  type Size,
} from '../../../engine/grid.ts';
import { range } from '../../../engine/lists.ts';
import { EMPTY, isSoul, tallyOf, type Piece, type Tally } from './pieces.ts';

/** Ground above CLEAN is warded, and counts the spreads it will still hold through. */
export const TAINTED = -1;
export const CLEAN = 0;
export const FOR_EVER = 9;

/** What stays the same throughout a puzzle. */
export interface Laws {
  /** Moves between spreads. */
  interval: number;
  fading: boolean;
  /** The kinds that will be spawned, as a round of digits. */
  fortune: string;
}

/** Boards share their arrays with the boards they came from, so nothing may write to one. */
export interface Board {
  shape: Shape;
  laws: Laws;
  ground: readonly number[];
  pieces: readonly Piece[];
  moves: number;
  /** How far into `fortune` the game has drawn. */
  spawned: number;
}

type Cells = readonly number[];

/** A size of board, with the cells around each cell worked out once. */
export interface Shape extends Size {
  cells: Cells;
  beside: Cells[];
  /** By reach (0 to 5), then by centre. */
  squares: Cells[][];
  crosses: Cells[][];
  /** By level, then by centre: where souls are spawned, in order. */
  cradles: Cells[][];
}

const CRADLE: Point[] = [1, 2].flatMap((far) => [
  { x: 0, y: -far },
  { x: 0, y: far },
  { x: -far, y: 0 },
  { x: far, y: 0 },
]);

function squareOf(reach: number): Point[] {
  const side = range(2 * reach + 1).map((i) => i - reach);
  return side.flatMap((y) => side.map((x) => ({ x, y })));
}

function survey(size: Size): Shape {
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
    cradles: range(6).map((level) => around(CRADLE.slice(0, 2 * level))),
  };
}

const shapes = new Map<string, Shape>();

export function shapeOf(width: number, height: number): Shape {
  const key = `${width}x${height}`;
  const shape = shapes.get(key) ?? survey({ width, height });
  shapes.set(key, shape);
  return shape;
}

export const beside = ({ shape }: Board, cell: number): Cells => shape.beside[cell] ?? [];
export const pieceAt = ({ pieces }: Board, cell: number): Piece => pieces[cell] ?? EMPTY;
export const groundAt = ({ ground }: Board, cell: number): number => ground[cell] ?? CLEAN;

export const isFree = (board: Board, cell: number): boolean =>
  board.pieces[cell] === EMPTY && board.ground[cell] !== TAINTED;

export const freeCells = (board: Board): number[] =>
  board.shape.cells.filter((cell) => isFree(board, cell));

export const cellsHolding = (board: Board, wanted: (piece: Piece) => boolean): number[] =>
  board.shape.cells.filter((cell) => wanted(pieceAt(board, cell)));

export function taintIn({ ground, shape }: Board, cells = shape.cells): number {
  let count = 0;
  for (const cell of cells) if (ground[cell] === TAINTED) count++;
  return count;
}

export function soulsOn({ pieces }: Board): Tally {
  let tally = 0;
  for (const piece of pieces) if (isSoul(piece)) tally += tallyOf(piece);
  return tally;
}

export const movesToSpread = ({ moves, laws }: Board): number =>
  laws.interval - (moves % laws.interval);
