import { at } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { CLEAN, FOR_EVER, type Board } from '../rules/board.ts';
import type { Difficulty } from '../rules/state.ts';
import { afterAll, outcomeOf, movesIn, spiritsIn, type Step } from '../rules/steps.ts';
import { gradeOf } from '../search/grade.ts';
import { proved } from '../search/proof.ts';
import { solve } from '../search/solve.ts';
import { RESERVE_SEED, shortened, WIDE, type Generated } from './generate.ts';
import { familiesOf } from './families.ts';
import { scatter } from './scatter.ts';

const NARROW = { width: 16, perPieceSet: 1 };

const SETTINGS = {
  easy: { grades: [0], attempts: 60, widest: { width: 500, perPieceSet: 15 } },
  normal: { grades: [1, 2], attempts: 60, widest: { width: 400, perPieceSet: 12 } },
  hard: { grades: [2], attempts: 70, widest: { width: 320, perPieceSet: 10 } },
};

/** No more boards than this get the widest search, which is most of the time that making one takes. */
const MOST_WIDEST_SEARCHES = 2;
/** Beyond this par the proof would never finish. */
const PROVABLE = 4;
const PROOF_BUDGET = 400_000;

/** Whether the best line with permanent wards fails when they fade. */
export function fadingMatters(board: Board, par: number): boolean {
  const ground = board.ground.map((each) => (each > CLEAN ? FOR_EVER : each));
  const line = solve(
    { ...board, ground, laws: { ...board.laws, fading: false } },
    { ...NARROW, moves: par },
  );
  const end = line && afterAll(board, line);
  return line !== undefined && (end === undefined || outcomeOf(end) !== 'purified');
}

/**
 * Edition 2: tries boards until one takes as much look-ahead as its difficulty asks for, and needs
 * its family's spirits. If none does, gives the one with the fewest faults.
 */
export function generateGraded(seed: string, difficulty: Difficulty, fading: boolean): Generated {
  const { grades, attempts, widest } = SETTINGS[difficulty];
  const { place, spirits, spec } = stream(seed, 'realm', difficulty).pick(
    familiesOf(difficulty, fading),
  );
  const [least, most] = spec.par;
  const faultsOf = (board: Board, steps: Step[]): number => {
    const used = spiritsIn(board, steps);
    return spirits.filter((kind) => !used.includes(kind)).length + Number(movesIn(steps) < least);
  };
  const found: { board: Board; steps: Step[]; faults: number; searchedWidest: boolean }[] = [];

  for (let attempt = 0; attempt < attempts; attempt++) {
    const board = scatter(spec, fading, stream(seed, 'graded', difficulty, attempt));
    if (!grades.includes(gradeOf(board))) continue;
    let steps = solve(board, { ...NARROW, moves: most });
    if (!steps) continue;
    // Fading wards that change nothing are only half a fault: the spirits and the length matter more.
    const fadingFault =
      fading && (faultsOf(board, steps) > 0 || !fadingMatters(board, movesIn(steps))) ? 0.5 : 0;
    let searchedWidest = false;
    for (const breadth of [WIDE, widest]) {
      if (faultsOf(board, steps) + fadingFault > 0) break;
      steps = shortened(board, steps, breadth);
      searchedWidest = breadth === widest;
    }
    const faults = faultsOf(board, steps) + fadingFault;
    found.push({ board, steps, faults, searchedWidest });
    if (faults === 0 || found.filter((each) => each.searchedWidest).length === MOST_WIDEST_SEARCHES)
      break;
  }
  if (found.length === 0) return generateGraded(`${RESERVE_SEED} ${seed}`, difficulty, fading);

  const best = at(
    found.sort(
      (a, b) => a.faults - b.faults || Number(b.searchedWidest) - Number(a.searchedWidest),
    ),
    0,
  );
  const { board } = best;
  const steps = best.searchedWidest ? best.steps : shortened(board, best.steps, widest);
  return {
    place,
    board,
    ...(movesIn(steps) <= PROVABLE ? proved(board, steps, PROOF_BUDGET) : { steps }),
  };
}
