import { expect, test } from 'vitest';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { t } from './support.ts';

const { read } = ishmael.command;

test.each([
  [{}, { rules: 'limbus', ego: 2 }],
  [{ turns: 5 }, { rules: 'limbus', ego: 2, turns: 5 }],
  [{ rules: 'simple' }, { rules: 'simple', ego: 2 }],
  [
    { ego: 0, 'unlimited-ego': false },
    { rules: 'limbus', ego: 0 },
  ],
  [{ coach: 'tutor' }, { rules: 'limbus', ego: 2, coach: 'tutor-costly' }],
  [{ rules: 'simple', 'unlimited-ego': true }, { rules: 'simple' }],
])('%o sets up %o', (typed, options) => {
  expect(read(typed)).toEqual({ ok: true, options });
});

test('a share code takes none of the defaults', () => {
  expect(read({ coach: 'end' }, { turns: 12 }).options).toEqual({ turns: 12, coach: 'end' });
});

test('a budget and unlimited EGO together are refused', () => {
  expect(t(read({ ego: 1, 'unlimited-ego': true }).reason)).toContain('only one');
  expect(t(read({ 'unlimited-ego': true }, { ego: 2 }).reason)).toContain('its own limit');
});
