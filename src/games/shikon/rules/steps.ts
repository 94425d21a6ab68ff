import {
  beside,
  cellsHolding,
  CLEAN,
  FOR_EVER,
  freeCells,
  isFree,
  movesToSpread,
  pieceAt,
  soulsOn,
  TAINTED,
  type Board,
} from './board.ts';
import {
  countIn,
  COURAGE,
  EMPTY,
  HARMONY,
  isSoul,
  isSpirit,
  kindOf,
  ONE_OF_EACH,
  SOUL_KINDS,
  spiritOf,
  countsOf,
  TOP_FUSED_LEVEL,
  type Kind,
  type Piece,
} from './pieces.ts';
import { triggered } from './spirits.ts';

/** Moves the piece on `from`, or triggers it when there is no `to`. */
export interface Step {
  from: number;
  to?: number;
}

interface Fusion {
  spirit: Piece;
  souls: number[];
}

/** What moving the piece on `from` to `to` would fuse. */
export function fusionOf(board: Board, from: number, to: number): Fusion | undefined {
  const soul = pieceAt(board, from);
  if (!isSoul(soul)) return undefined;

  const cluster = connectedSouls(board, to, from);
  if (cluster.length < 3) return undefined;
  let total = 0;
  for (const cell of cluster) total += countsOf(cell === to ? soul : pieceAt(board, cell));
  const sets = countIn(total, COURAGE);
  if (total === sets * ONE_OF_EACH) {
    return { spirit: spiritOf(HARMONY, Math.min(sets, TOP_FUSED_LEVEL)), souls: cluster };
  }

  const group = connectedSouls(board, to, from, soul);
  if (group.length < 3) return undefined;
  const level = Math.min(group.length - 2, TOP_FUSED_LEVEL);
  return { spirit: spiritOf(kindOf(soul), level), souls: group };
}

/** `start` and the souls connected to it (those of one kind, if given), leaving out the cell `lifted`. */
export function connectedSouls(
  board: Board,
  start: number,
  lifted: number,
  only?: Piece,
): number[] {
  const cells = [start];
  for (const cell of cells) {
    for (const next of beside(board, cell)) {
      const piece = pieceAt(board, next);
      const joins = only === undefined ? isSoul(piece) : piece === only;
      if (joins && next !== lifted && !cells.includes(next)) cells.push(next);
    }
  }
  return cells;
}

/** Whether the next spread will taint this cell. */
export function isThreatened(board: Board, cell: number): boolean {
  if (board.ground[cell] !== CLEAN) return false;
  for (const next of beside(board, cell)) if (board.ground[next] === TAINTED) return true;
  return false;
}

function moved(board: Board, from: number, to: number): Board {
  const fusion = fusionOf(board, from, to);
  const pieces = board.pieces.slice();
  if (fusion) for (const cell of fusion.souls) pieces[cell] = EMPTY;
  pieces[from] = EMPTY;
  pieces[to] = fusion?.spirit ?? pieceAt(board, from);

  let { ground } = board;
  if (movesToSpread(board) === 1) {
    const spread = ground.slice();
    for (const cell of board.shape.cells) {
      const ward = ground[cell] ?? CLEAN;
      if (ward > CLEAN && ward < FOR_EVER) spread[cell] = ward - 1;
      if (!isThreatened(board, cell)) continue;
      spread[cell] = TAINTED;
      pieces[cell] = EMPTY;
    }
    ground = spread;
  }
  // Not `...board`: with that here and in `triggered`, making a board takes half as long again.
  const { shape, laws, spawned } = board;
  return { shape, laws, ground, pieces, moves: board.moves + 1, spawned };
}

export const isLegal = (board: Board, { from, to }: Step): boolean =>
  to === undefined
    ? isSpirit(pieceAt(board, from))
    : pieceAt(board, from) !== EMPTY && isFree(board, to);

/** The board after a legal step. */
export const after = (board: Board, { from, to }: Step): Board =>
  to === undefined ? triggered(board, from) : moved(board, from, to);

export function legalSteps(board: Board): Step[] {
  const targets = freeCells(board);
  return [
    ...cellsHolding(board, isSpirit).map((from) => ({ from })),
    ...cellsHolding(board, (piece) => piece !== EMPTY).flatMap((from) =>
      targets.map((to) => ({ from, to })),
    ),
  ];
}

/** A win, or one of three losses: all is tainted, no piece can move, or too few souls are left. */
export type Outcome = 'purified' | 'overrun' | 'stuck' | 'spent';

/** Undefined while the puzzle goes on. */
export function outcomeOf(board: Board): Outcome | undefined {
  if (!board.ground.includes(TAINTED)) return 'purified';
  if (board.pieces.some(isSpirit)) return undefined;
  if (board.ground.every((ground) => ground === TAINTED)) return 'overrun';
  const souls = soulsOn(board);
  const counts = SOUL_KINDS.map((kind) => countIn(souls, kind));
  if (counts.includes(0) && counts.every((count) => count < 3)) return 'spent';
  return board.shape.cells.some((cell) => isFree(board, cell)) ? undefined : 'stuck';
}

/** Where the steps lead, or undefined if one of them cannot be played. */
export function afterAll(start: Board, steps: readonly Step[]): Board | undefined {
  let board = start;
  for (const step of steps) {
    if (!isLegal(board, step)) return undefined;
    board = after(board, step);
  }
  return board;
}

export const movesIn = (steps: readonly Step[]): number =>
  steps.filter(({ to }) => to !== undefined).length;

/** The kinds of spirit that a line triggers. */
export function spiritsIn(start: Board, steps: readonly Step[]): Kind[] {
  const kinds: Kind[] = [];
  let board = start;
  for (const step of steps) {
    if (step.to === undefined) kinds.push(kindOf(pieceAt(board, step.from)));
    board = after(board, step);
  }
  return kinds;
}
