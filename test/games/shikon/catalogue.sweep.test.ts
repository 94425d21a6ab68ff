import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { RESERVE_SEED } from '../../../src/games/shikon/generator/generate.ts';
import { PLACES } from '../../../src/games/shikon/generator/places.ts';
import { boardOf, DIFFICULTIES } from '../../../src/games/shikon/rules/state.ts';
import { planned } from '../../../src/games/shikon/search/grade.ts';
import { FIRST, level, say, solved, SECOND } from './boards.ts';
import { wins } from './referee.ts';

const OTHER_SEEDS = { easy: 5, normal: 1, hard: 1 };

// The reserve seed stands in for any that cannot be solved, so it is dealt in every setting.
const SETUPS = DIFFICULTIES.flatMap((difficulty) =>
  ['permanent', 'fading'].flatMap((wards) =>
    [RESERVE_SEED, ...range(OTHER_SEEDS[difficulty]).map((i) => `${wards} ${i + 1}`)].map(
      (seed) => ({ seed, difficulty, wards }),
    ),
  ),
);

test('edition 1 deals these boards, and each solution wins within its place’s par', async () => {
  const entries = SETUPS.map(({ seed, difficulty, wards }) => {
    const state = FIRST.start({ edition: 1, seed, options: { difficulty, wards } });
    const { origin, laws, opening, solution, par } = state.puzzle;
    const { id, specs } = PLACES[origin.place];
    expect(FIRST.result(solved(state))).toMatchObject({ won: true, rank: [0, par] });
    expect(wins(state.puzzle, solution)).toBe(true);
    expect(wins(state.puzzle, solution.replace(/,[^,]*$/, ''))).toBe(false);
    expect(par).toBeGreaterThanOrEqual(specs[difficulty].par[0]);
    expect(par).toBeLessThanOrEqual(specs[difficulty].par[1]);
    return [
      `${seed}, ${difficulty}, ${wards} wards: ${say(`place-${id}`)}`,
      `spreads every ${laws.interval}, spawns ${laws.fortune}`,
      ...opening,
      `par ${par}: ${solution}\n`,
    ].join('\n');
  });

  await expect(entries.join('\n')).toMatchFileSnapshot('./edition-1.txt');
});

test('edition 2 deals these boards and levels, and the planner wins only the easy boards', async () => {
  const boards = SETUPS.map(({ seed, difficulty, wards }) => {
    const state = SECOND.start({ edition: 2, seed, options: { difficulty, wards } });
    expect(planned(boardOf(state)) !== undefined).toBe(difficulty === 'easy');
    return [`${seed}, ${difficulty}, ${wards} wards`, state.puzzle];
  });
  const levels = range(40).map((i) => [`level ${i + 1}`, level(i + 1).puzzle]);
  const entries = [...boards, ...levels].map(([name, puzzle]) => {
    const { laws, opening, solution, par, proven } = puzzle;
    expect(wins(puzzle, solution)).toBe(true);
    return [
      name,
      `spreads every ${laws.interval}, spawns ${laws.fortune}`,
      ...opening,
      `${proven ? 'proven ' : ''}par ${par}: ${solution}\n`,
    ].join('\n');
  });
  await expect(entries.join('\n')).toMatchFileSnapshot('./edition-2.txt');
});
