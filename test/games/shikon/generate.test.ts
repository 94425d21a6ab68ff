import { expect, test, vi } from 'vitest';
import { deal } from '../../../src/games/shikon/deal.ts';
import { generate, RESERVE_SEED } from '../../../src/games/shikon/generate.ts';
import { solve } from '../../../src/games/shikon/search.ts';

vi.mock('../../../src/games/shikon/deal.ts', { spy: true });
vi.mock('../../../src/games/shikon/search.ts', { spy: true });

test("a seed none of whose 24 boards can be solved gets the reserve seed's board", () => {
  for (let attempt = 0; attempt < 24; attempt++) solve.mockReturnValueOnce(undefined);
  const standIn = generate('unlucky', 'easy', false);
  expect(deal.mock.calls.length).toBeGreaterThan(24);
  expect(standIn).toEqual(generate(RESERVE_SEED, 'easy', false));
  expect(standIn).not.toEqual(generate('unlucky', 'easy', false));
});
