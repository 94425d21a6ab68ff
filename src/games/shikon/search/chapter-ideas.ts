import { beside, CLEAN, groundAt, movesToSpread, TAINTED, type Board } from '../rules/board.ts';
import type { Chapter } from '../rules/chapters.ts';
import { effectsOf } from '../rules/effects.ts';
import { COURAGE, HARMONY, LOVE, WISDOM, type Kind } from '../rules/pieces.ts';
import { after, afterAll, movesIn, spiritsIn, type Step } from '../rules/steps.ts';
import { solve } from './solve.ts';

type Check = (board: Board, steps: Step[]) => boolean;

const triggers =
  (kind: Kind): Check =>
  (board, steps) =>
    spiritsIn(board, steps).includes(kind);

/** Whether some step of the line passes the test, which is given the board before that step. */
const somewhere =
  (holds: (board: Board, step: Step) => boolean): Check =>
  (board, steps) =>
    steps.some((step, i) => holds(steps.slice(0, i).reduce(after, board), step));

/** What a level's par solution must show, for the level to belong in its chapter. */
export const SHOWS_IDEA: Record<Chapter, Check> = {
  courage: triggers(COURAGE),
  chain: somewhere(
    (board, { from, to }) => to === undefined && effectsOf(board, from).raised.length > 0,
  ),
  wisdom: triggers(WISDOM),
  love: triggers(LOVE),
  harmony: triggers(HARMONY),
  // The best line on a board that never spreads does not win this one.
  timing(board, steps) {
    const still = { ...board, laws: { ...board.laws, interval: Infinity } };
    const line = solve(still, { width: 40, perPieceSet: 2, moves: movesIn(steps) });
    return line !== undefined && (afterAll(board, line)?.ground.includes(TAINTED) ?? true);
  },
  wards: somewhere(
    (board, { to }) =>
      to !== undefined &&
      movesToSpread(board) === 1 &&
      board.shape.cells.some(
        (cell) =>
          groundAt(board, cell) > CLEAN &&
          beside(board, cell).some((next) => groundAt(board, next) === TAINTED),
      ),
  ),
  mastery: (board, steps) => new Set(spiritsIn(board, steps)).size >= 3,
};
