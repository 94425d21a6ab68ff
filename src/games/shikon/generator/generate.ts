import { at } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import type { Board } from '../rules/board.ts';
import type { Difficulty } from '../rules/state.ts';
import { movesIn, spiritsIn, type Step } from '../rules/steps.ts';
import { solve } from '../search/solve.ts';
import { PLACES } from './places.ts';
import { scatter } from './scatter.ts';

export interface Generated {
  place: number;
  board: Board;
  steps: Step[];
  /** No line is shorter. */
  proven?: boolean;
}

const GLANCE = { width: 24, perStock: 1 };
const SCRUTINY = { width: 90, perStock: 3 };
const ATTEMPTS = 24;
/** Stands in for a seed none of whose attempts can be solved. A test shows that its own can. */
export const RESERVE_SEED = 'reserve';

/** Par is what this leaves: a line is never kept when a wider search finds a shorter one. */
const shortened = (board: Board, steps: Step[]): Step[] =>
  solve(board, { ...SCRUTINY, moves: movesIn(steps) - 1 }) ?? steps;

/** Tries boards until a board's best line is long enough and needs its place's spirit. */
export function generate(seed: string, difficulty: Difficulty, fading: boolean): Generated {
  const place = stream(seed, 'place', difficulty).int(0, PLACES.length - 1);
  const { spirit, moulds } = at(PLACES, place);
  const mould = moulds[difficulty];
  const [least, most] = mould.par;
  let longest: Generated | undefined;

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = scatter(mould, fading, stream(seed, 'board', difficulty, attempt));
    const worthy = (line: Step[]): boolean =>
      movesIn(line) >= least && spiritsIn(board, line).includes(spirit);
    const glimpsed = solve(board, { ...GLANCE, moves: most });
    if (!glimpsed) continue;
    const steps = worthy(glimpsed) ? shortened(board, glimpsed) : glimpsed;
    if (worthy(steps)) return { place, board, steps };
    if (!longest || movesIn(steps) > movesIn(longest.steps)) longest = { place, board, steps };
  }
  if (!longest) return generate(RESERVE_SEED, difficulty, fading);
  return { ...longest, steps: shortened(longest.board, longest.steps) };
}
