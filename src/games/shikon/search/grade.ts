import type { Board } from '../rules/board.ts';
import type { Step } from '../rules/steps.ts';
import { solve } from './solve.ts';

/** Long enough that no plan fails for want of moves. */
const MOST_MOVES = 30;

/** The win that a search of this width finds. At 1 it always takes the best-looking fusion or trigger. */
export const planned = (board: Board, width = 1): Step[] | undefined =>
  solve(board, { width, perPieceSet: 1, moves: MOST_MOVES });

const WIDTHS = [1, 3];

/** How much look-ahead a win takes: 0 for none, 1 for a little, and 2 for more. */
export function gradeOf(board: Board): number {
  const grade = WIDTHS.findIndex((width) => planned(board, width));
  return grade < 0 ? WIDTHS.length : grade;
}
