import { groundAt, pieceAt, TAINTED, type Board } from './board.ts';
import { EMPTY, isSpirit } from './pieces.ts';
import { triggered } from './spirits.ts';

/** What triggering a spirit changes, found by triggering it on a copy. */
export interface Effects {
  next: Board;
  purified: number[];
  warded: number[];
  destroyed: number[];
  raised: number[];
  spawned: number[];
}

export function effectsOf(board: Board, centre: number): Effects {
  const next = triggered(board, centre);
  const { cells } = board.shape;
  const was = (cell: number): number => (cell === centre ? EMPTY : pieceAt(board, cell));
  const groundChanged = cells.filter((cell) => groundAt(next, cell) !== groundAt(board, cell));
  const changed = cells.filter((cell) => pieceAt(next, cell) !== was(cell));
  return {
    next,
    purified: groundChanged.filter((cell) => groundAt(board, cell) === TAINTED),
    warded: groundChanged.filter((cell) => groundAt(next, cell) > 0),
    destroyed: changed.filter((cell) => pieceAt(next, cell) === EMPTY),
    raised: changed.filter((cell) => isSpirit(was(cell)) && isSpirit(pieceAt(next, cell))),
    spawned: changed.filter((cell) => was(cell) === EMPTY),
  };
}
