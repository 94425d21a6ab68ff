import { at } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { CLEAN, FOR_EVER, type Board } from '../rules/board.ts';
import type { Difficulty } from '../rules/state.ts';
import { afterAll, fateOf, movesIn, spiritsIn, type Step } from '../rules/steps.ts';
import type { Breadth } from '../search/beam.ts';
import { gradeOf } from '../search/grade.ts';
import { proved } from '../search/proof.ts';
import { solve } from '../search/solve.ts';
import { RESERVE_SEED, type Generated } from './generate.ts';
import { realmsOf } from './realms.ts';
import { scatter } from './scatter.ts';

const GLANCE = { width: 16, perStock: 1 };
const SCRUTINY = { width: 90, perStock: 3 };

const TERMS = {
  easy: { grades: [0], attempts: 60, audit: { width: 500, perStock: 15 } },
  normal: { grades: [1, 2], attempts: 60, audit: { width: 400, perStock: 12 } },
  hard: { grades: [2], attempts: 70, audit: { width: 320, perStock: 10 } },
};

/** No more boards than this get the widest search, which is most of the time that making one takes. */
const AUDITS = 2;
/** Beyond this par the proof would never finish. */
const PROVABLE = 4;
const PROOF_BUDGET = 400_000;

const shortened = (board: Board, steps: Step[], breadth: Breadth): Step[] =>
  solve(board, { ...breadth, moves: movesIn(steps) - 1 }) ?? steps;

/** Whether the best line with permanent wards fails when they fade. */
export function fadingMatters(board: Board, par: number): boolean {
  const ground = board.ground.map((each) => (each > CLEAN ? FOR_EVER : each));
  const line = solve(
    { ...board, ground, laws: { ...board.laws, fading: false } },
    { ...GLANCE, moves: par },
  );
  const end = line && afterAll(board, line);
  return line !== undefined && (end === undefined || fateOf(end) !== 'purified');
}

/** Tries boards until one takes its difficulty's look-ahead and needs its realm's spirits, or else gives the nearest. */
export function generateGraded(seed: string, difficulty: Difficulty, fading: boolean): Generated {
  const { grades, attempts, audit } = TERMS[difficulty];
  const { place, spirits, mould } = stream(seed, 'realm', difficulty).pick(
    realmsOf(difficulty, fading),
  );
  const [least, most] = mould.par;
  const faultsOf = (board: Board, steps: Step[]): number => {
    const used = spiritsIn(board, steps);
    return spirits.filter((kind) => !used.includes(kind)).length + Number(movesIn(steps) < least);
  };
  const found: { board: Board; steps: Step[]; faults: number; audited: boolean }[] = [];

  for (let attempt = 0; attempt < attempts; attempt++) {
    const board = scatter(mould, fading, stream(seed, 'graded', difficulty, attempt));
    if (!grades.includes(gradeOf(board))) continue;
    let steps = solve(board, { ...GLANCE, moves: most });
    if (!steps) continue;
    // Half a fault, since the spirits and the length come first.
    const idle =
      fading && (faultsOf(board, steps) > 0 || !fadingMatters(board, movesIn(steps))) ? 0.5 : 0;
    let audited = false;
    for (const breadth of [SCRUTINY, audit]) {
      if (faultsOf(board, steps) + idle > 0) break;
      steps = shortened(board, steps, breadth);
      audited = breadth === audit;
    }
    const faults = faultsOf(board, steps) + idle;
    found.push({ board, steps, faults, audited });
    if (faults === 0 || found.filter((each) => each.audited).length === AUDITS) break;
  }
  if (found.length === 0) return generateGraded(`${RESERVE_SEED} ${seed}`, difficulty, fading);

  const best = at(
    found.sort((a, b) => a.faults - b.faults || Number(b.audited) - Number(a.audited)),
    0,
  );
  const { board } = best;
  const steps = best.audited ? best.steps : shortened(board, best.steps, audit);
  return {
    place,
    board,
    ...(movesIn(steps) <= PROVABLE ? proved(board, steps, PROOF_BUDGET) : { steps }),
  };
}
