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

const NARROW = { width: 24, perPieceSet: 1 };
export const WIDE = { width: 90, perPieceSet: 3 };
const ATTEMPTS = 24;
/** Used in place of a seed that gives no solvable board. A test shows that this one does. */
export const RESERVE_SEED = 'reserve';

/** The line, or a shorter one if a search of this breadth finds any. */
export const shortened = (board: Board, steps: Step[], breadth = WIDE): Step[] =>
  solve(board, { ...breadth, moves: movesIn(steps) - 1 }) ?? steps;

/** Edition 1: tries boards until one's best line is long enough and needs its place's spirit. */
export function generate(seed: string, difficulty: Difficulty, fading: boolean): Generated {
  const place = stream(seed, 'place', difficulty).int(0, PLACES.length - 1);
  const { spirit, specs } = at(PLACES, place);
  const spec = specs[difficulty];
  const [least, most] = spec.par;
  let longest: Generated | undefined;

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = scatter(spec, fading, stream(seed, 'board', difficulty, attempt));
    const isGoodEnough = (line: Step[]): boolean =>
      movesIn(line) >= least && spiritsIn(board, line).includes(spirit);
    const found = solve(board, { ...NARROW, moves: most });
    if (!found) continue;
    const steps = isGoodEnough(found) ? shortened(board, found) : found;
    if (isGoodEnough(steps)) return { place, board, steps };
    if (!longest || movesIn(steps) > movesIn(longest.steps)) longest = { place, board, steps };
  }
  if (!longest) return generate(RESERVE_SEED, difficulty, fading);
  return { ...longest, steps: shortened(longest.board, longest.steps) };
}
