import { expect, test } from 'vitest';
import { stateOf, writeState } from '../../src/db/states.ts';

const game = { saves: { format: 2, upgrade: (stored) => ({ upgraded: stored }) } };

test('the row is the truth, whatever this process last wrote', () => {
  const state = { turn: 1 };
  const row = { id: 1, format: 2, state: writeState(1, state) };

  expect(stateOf(game, row)).toBe(state);
  // As after a rollback, or a move in another process.
  expect(stateOf(game, { ...row, state: '{"turn":2}' })).toEqual({ turn: 2 });
  expect(stateOf(game, { ...row, format: 1 })).toEqual({ upgraded: state });
  expect(() => stateOf(game, { ...row, format: 3 })).toThrow('newer than this release');
});
