import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { RESERVE_SEED } from '../../../src/games/shikon/generator/generate.ts';
import { PLACES } from '../../../src/games/shikon/generator/places.ts';
import { DIFFICULTIES } from '../../../src/games/shikon/rules/state.ts';
import { FIRST, say, solved } from './boards.ts';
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
    const { id, moulds } = PLACES[origin.place];
    expect(FIRST.result(solved(state))).toMatchObject({ won: true, rank: [0, par] });
    expect(wins(state.puzzle, solution)).toBe(true);
    expect(wins(state.puzzle, solution.replace(/,[^,]*$/, ''))).toBe(false);
    expect(par).toBeGreaterThanOrEqual(moulds[difficulty].par[0]);
    expect(par).toBeLessThanOrEqual(moulds[difficulty].par[1]);
    return [
      `${seed}, ${difficulty}, ${wards} wards: ${say(`place-${id}`)}`,
      `spreads every ${laws.interval}, spawns ${laws.fortune}`,
      ...opening,
      `par ${par}: ${solution}\n`,
    ].join('\n');
  });

  await expect(entries.join('\n')).toMatchFileSnapshot('./edition-1.txt');
});
