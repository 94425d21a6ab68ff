import { isDeepStrictEqual } from 'node:util';
import { at } from '../../../engine/lists.ts';
import { movesToSpread, type Board } from '../rules/board.ts';
import { traced, type State } from '../rules/state.ts';
import { fateOf, type Step } from '../rules/steps.ts';
import { solve, type Effort } from './solve.ts';

const EFFORT: Effort = { width: 40, perStock: 2, moves: 16 };
/** How many earlier positions are searched before settling for the opening. One button can undo this many. */
export const LOOK_BACK = 10;

export type Advice = { line: Step[] } | { undo: number };

const samePosition = (a: Board, b: Board): boolean =>
  a.spawned === b.spawned &&
  movesToSpread(a) === movesToSpread(b) &&
  isDeepStrictEqual(a.pieces, b.pieces) &&
  isDeepStrictEqual(a.ground, b.ground);

/** A winning line from here, or else how many steps back the nearest known one starts. */
export function advise({ puzzle, line }: State): Advice {
  const par = traced(puzzle, puzzle.solution);
  const { steps, boards } = traced(puzzle, line);
  // The opening is on the par solution, so this ends.
  for (let back = 0; ; back++) {
    if (back > LOOK_BACK) return { undo: steps.length };
    const board = at(boards, steps.length - back);
    const onPar = par.boards.findIndex((known) => samePosition(known, board));

    const win = onPar >= 0 ? par.steps.slice(onPar) : !fateOf(board) && solve(board, EFFORT);
    if (!win) continue;
    // The search may miss from here the very line that it gave a step ago and the player followed.
    const followed = isDeepStrictEqual(win.slice(0, back), steps.slice(steps.length - back));
    return followed ? { line: win.slice(back) } : { undo: back };
  }
}
