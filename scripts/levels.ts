// Chooses Shikon's levels: generates candidates for each chapter, and keeps those whose best line shows its idea.
// Usage: npx tsx scripts/levels.ts [chapter], which prints a level a line. Released levels never change, so this is for a new edition.
import { at, range } from '../src/engine/lists.ts';
import { stream } from '../src/engine/random.ts';
import { family } from '../src/games/shikon/generator/families.ts';
import { scatter } from '../src/games/shikon/generator/scatter.ts';
import { CHAPTERS, LEVELS_A_CHAPTER, type Chapter } from '../src/games/shikon/rules/chapters.ts';
import { makeLine, makePicture } from '../src/games/shikon/rules/notation.ts';
import { movesIn } from '../src/games/shikon/rules/steps.ts';
import { gradeOf } from '../src/games/shikon/search/grade.ts';
import { SHOWS_IDEA } from '../src/games/shikon/search/chapter-ideas.ts';
import { proved } from '../src/games/shikon/search/proof.ts';
import { solve } from '../src/games/shikon/search/solve.ts';

/** The souls dealt, the moves between spreads, and the par of each level. */
const PLANS: Record<
  Chapter,
  { souls: string[]; interval: number; pars: number[]; sides?: number[] }
> = {
  courage: {
    souls: ['4000', '5000', '6000', '5100'],
    interval: 6,
    pars: [2, 3, 3, 4, 5],
    sides: [5, 5, 5, 7, 7],
  },
  chain: { souls: ['3300', '3600', '4400'], interval: 7, pars: [3, 4, 4, 5, 6] },
  wisdom: { souls: ['0006', '3005', '0306'], interval: 7, pars: [3, 4, 5, 5, 6] },
  love: { souls: ['2040', '2250', '2260'], interval: 6, pars: [3, 4, 5, 6, 7] },
  harmony: { souls: ['1111', '2211', '2222'], interval: 6, pars: [3, 4, 5, 6, 7] },
  timing: { souls: ['4300', '3600', '7000'], interval: 3, pars: [4, 5, 5, 6, 7] },
  wards: { souls: ['2222', '3006', '3222'], interval: 3, pars: [4, 5, 6, 7, 8] },
  mastery: { souls: ['2260', '3306', '4305', '2252'], interval: 5, pars: [7, 8, 9, 9, 10] },
};

const BREADTHS = [
  { width: 16, perPieceSet: 1 },
  { width: 150, perPieceSet: 5 },
  { width: 1500, perPieceSet: 40 },
];
const MOST_TRIES = 600;
const PROVABLE = 4;
const PROOF_BUDGET = 3_000_000;

function candidate(chapter: Chapter, step: number, attempt: number): object | undefined {
  const { souls, interval, pars, sides } = PLANS[chapter];
  const par = at(pars, step);
  const rolls = stream('level', chapter, step, attempt);
  const side = sides?.[step] ?? (par <= 4 ? 5 : par <= 6 ? 6 : 7);
  const patches = (par <= 3 ? 2 : par <= 7 ? 3 : 4) + (par > 3 ? rolls.int(-1, 1) : 0);
  const { spec } = family([], rolls.pick(souls), {
    side: [side, side],
    interval: [interval, interval],
    patches: [patches, patches],
    patch: [1, 3],
    nearOwnKind: 0.3,
    par: [par, par],
  });
  const board = scatter(spec, false, rolls);
  // From its third level a chapter takes look-ahead, where its souls allow such a board at all.
  if (step >= 2 && attempt < MOST_TRIES && gradeOf(board) === 0) return undefined;
  let steps;
  for (const breadth of BREADTHS) {
    steps = solve(board, { ...breadth, moves: steps ? par - 1 : par }) ?? steps;
    if (!steps || movesIn(steps) !== par || !SHOWS_IDEA[chapter](board, steps)) return undefined;
  }
  const proof =
    steps && (par <= PROVABLE ? proved(board, steps, PROOF_BUDGET) : { steps, proven: false });
  if (!proof || movesIn(proof.steps) !== par) return undefined;
  return {
    interval,
    fortune: board.laws.fortune,
    ...(proof.proven && { proven: true }),
    picture: makePicture(board),
    solution: makeLine(board.shape, proof.steps),
  };
}

for (const chapter of CHAPTERS.filter((each) => each === (process.argv[2] ?? each))) {
  for (const step of range(LEVELS_A_CHAPTER)) {
    let level;
    for (let attempt = 0; !level && attempt < 4 * MOST_TRIES; attempt++)
      level = candidate(chapter, step, attempt);
    console.log(JSON.stringify(level ?? `None for ${chapter} ${step + 1}: change its plan`));
  }
}
