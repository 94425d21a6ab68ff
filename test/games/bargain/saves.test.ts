import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bargain } from '../../../src/games/bargain/index.ts';
import { replayed, Table } from './dungeon.ts';

// Written by the last release with format 2, one move before the Sin Lord takes back his first deal.
const { state, before, after, turns, foreclosed } = JSON.parse(
  readFileSync(new URL('format-2-run.json', import.meta.url), 'utf8'),
);
const { upgrade, withoutNews } = bargain.saves;

test('a run stored with its ledger is the run that its log gives', () => {
  const reached = replayed({ ...state, log: before.split(', ') }).at(-1);
  expect(withoutNews(upgrade(state, 2))).toEqual(withoutNews(reached));
});

test('it is drawn, and plays on to the ending that it had then', () => {
  const table = new Table(upgrade(state, 2));
  expect(table.text).toContain('The Sin Lord has');
  const { run } = table.play(...after.split(', '));
  expect([run.fate, run.turn]).toEqual(['victory', turns]);
  expect(run.signed.filter((deal) => deal.foreclosed).map(({ id }) => id)).toEqual(foreclosed);
});
