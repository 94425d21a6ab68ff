import { expect, test } from 'vitest';
import { evenChunks, range } from '../../src/engine/lists.ts';

test.each([
  [0, []],
  [9, [9]],
  [10, [5, 5]],
  [19, [7, 7, 5]],
])('%i items in even chunks of at most 9', (count, sizes) => {
  const rows = evenChunks(range(count), 9);
  expect(rows.map((row) => row.length)).toEqual(sizes);
  expect(rows.flat()).toEqual(range(count));
});
