import { expect, test } from 'vitest';
import { shortened } from '../../src/engine/text.ts';

test.each([
  ['Queequeg', 'Queequeg'],
  ['Starbuck of Nantucket', 'Starbuck…'],
  ['이스마엘이라고불러', '이스마엘…'],
  ['wwwwwwwwww', 'wwwwwww…'],
  ['Flask👨‍👩‍👧‍👦', 'Flask…'],
])('%s takes ten columns as %s', (text, shown) => {
  expect(shortened(text, 10)).toBe(shown);
});
