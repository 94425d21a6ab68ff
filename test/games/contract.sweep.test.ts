import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { EDITIONS, keepsContract } from './contract.ts';

describe.each(EDITIONS)('$name', (edition) => {
  test('every state of six random games and six strong ones keeps the contract', () => {
    const options = (number) =>
      number === 2
        ? { ego: 1, coach: 'tutor', difficulty: 'hard', wards: 'fading' }
        : { lesson: number + 4, ego: 2 };
    const results = range(6).map((i) =>
      keepsContract(edition, i + 1, { share: 1, hints: 0.1 }, options(i + 1)),
    );
    expect(
      results.some((result) => result?.won),
      'a game reaches its last part',
    ).toBe(true);
  });
});
