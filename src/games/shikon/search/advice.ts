import { isDeepStrictEqual } from 'node:util';
import { at } from '../../../engine/lists.ts';
import { movesToSpread, type Board } from '../rules/board.ts';
import { replayLine, type State } from '../rules/state.ts';
import { outcomeOf, type Step } from '../rules/steps.ts';
import { solve, type SearchLimits } from './solve.ts';

const LIMITS: SearchLimits = { width: 40, perPieceSet: 2, moves: 16 };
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
  const par = replayLine(puzzle, puzzle.solution);
  const { steps, boards } = replayLine(puzzle, line);
  // The loop always ends, because the opening is a position of the par solution.
  for (let back = 0; ; back++) {
    if (back > LOOK_BACK) return { undo: steps.length };
    const board = at(boards, steps.length - back);
    const onPar = par.boards.findIndex((known) => samePosition(known, board));

    const win = onPar >= 0 ? par.steps.slice(onPar) : !outcomeOf(board) && solve(board, LIMITS);
    if (!win) continue;
    // If the player's last steps are the start of that win, they only need the rest of it.
    const followed = isDeepStrictEqual(win.slice(0, back), steps.slice(steps.length - back));
    return followed ? { line: win.slice(back) } : { undo: back };
  }
}
