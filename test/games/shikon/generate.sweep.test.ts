import { expect, test, vi } from 'vitest';
import { generate, RESERVE_SEED } from '../../../src/games/shikon/generator/generate.ts';
import { scatter } from '../../../src/games/shikon/generator/scatter.ts';
import { solve } from '../../../src/games/shikon/search/solve.ts';

vi.mock('../../../src/games/shikon/generator/scatter.ts', { spy: true });
vi.mock('../../../src/games/shikon/search/solve.ts', { spy: true });

test("a seed none of whose 24 boards can be solved gets the reserve seed's board", () => {
  for (let attempt = 0; attempt < 24; attempt++) solve.mockReturnValueOnce(undefined);
  const dealt = generate('unlucky', 'easy', false);
  expect(scatter.mock.calls.length).toBeGreaterThan(24);
  expect(dealt).toEqual(generate(RESERVE_SEED, 'easy', false));
  expect(dealt).not.toEqual(generate('unlucky', 'easy', false));
});
