import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';

test('a stream depends on its seed and purpose alone', () => {
  expect(stream('a', 'deck', 1).next()).toBe(stream('a', 'deck', 1).next());
  expect(stream('a', 'deck', 1).next()).not.toBe(stream('a', 'deck', 2).next());
  expect(stream('a/deck', 1).next()).not.toBe(stream('a', 'deck/1').next());
});

test('streams with neighbouring names are not correlated', () => {
  const rolls = range(5001).map((turn) => stream('seed', 'coin', turn).next() - 0.5);
  const correlation = (12 * sum(range(5000).map((i) => rolls[i] * rolls[i + 1]))) / 5000;
  expect(Math.abs(correlation)).toBeLessThan(0.05);
});

test('every order of a shuffle is as likely as another', () => {
  const rolls = stream('seed', 'shuffle');
  const seen = new Map();
  for (let i = 0; i < 6000; i++) {
    const order = rolls.shuffled(['a', 'b', 'c']).join('');
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  expect(seen.size).toBe(6);
  for (const times of seen.values()) expect(Math.abs(times - 1000)).toBeLessThan(100);
});
