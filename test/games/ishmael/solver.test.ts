import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { outlookOf } from '../../../src/games/ishmael/coach/outlook.ts';
import { bestMove, expectedHits, par, rate } from '../../../src/games/ishmael/coach/solver.ts';
import { fillTables } from '../../../src/games/ishmael/coach/tables.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { draws, egoAfter, legalMoves, resolve } from '../../../src/games/ishmael/rules/turn.ts';
import { history, position } from './support.ts';

test.each([
  [0, 12.399473],
  [1, 14.716709],
  [2, 16.424588],
  [3, 17.710261],
  [null, 28.5],
])('par for 12 turns with EGO %s is %f', (ego, hits) => {
  expect(par(12, ego)).toBeCloseTo(hits, 6);
});

test.each([
  [0, 2.567778],
  [2, 6.012829],
  [null, 8.21067],
])('random play for 12 turns with EGO %s averages %f', (ego, hits) => {
  expect(expectedHits(legalMoves, 12, ego)).toBeCloseTo(hits, 6);
});

test.each([
  [0, 13.386459],
  [1, 15.292957],
  [2, 16.645842],
  [3, 17.568791],
  [null, 19.765604],
])('limbus par for 12 turns with EGO %s is %f', (ego, hits) => {
  expect(par(12, ego, { rules: 'limbus' })).toBeCloseTo(hits, 6);
});

test.each(['ishmael', 'ishmael-limbus'])('the 200 %s reference positions agree', (name) => {
  const lines = readFileSync(`test/fixtures/${name}-positions.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(200);
  for (const { position, values } of lines) {
    const ratings = rate(position);
    expect(ratings.map(({ move }) => move)).toEqual(Object.keys(values));
    for (const { move, value } of ratings) expect(value).toBeCloseTo(values[move], 6);
  }
});

test('the largest battles are solved, from tables of less than 10 MB', () => {
  expect(fillTables() / 1e6).toBeLessThan(10);
  expect(par(99, null)).toBeCloseTo(49 * 5 * 0.95, 9);
  const pars = range(10).map((ego) => par(99, ego));
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  expect(new Set(pars).size).toBe(10);
  expect(par(9, 9)).toBeCloseTo(par(9, null), 9);
});

test('among equal moves the coach keeps EGO', () => {
  const tied = position({ turns: 3, suit: 'yellow', offer: ['S2', 'S1'], deck: [0, 0, 0] });
  expect(rate(tied).map(({ correct }) => correct)).toEqual([true, true, true, true]);
  expect(bestMove(tied)).toBe('first');
});

test.each([
  ['coach', { turns: 12, ego: 2 }, 2000],
  ['coach', { turns: 12, ego: 2, rules: 'limbus' }, 2000],
  ['coach', { turns: 99, ego: 9 }, 100],
  ['random', { turns: 12 }, 500],
])('the engine, played by %s with %o, averages what the tables say', (player, options, games) => {
  const { simulation } = ishmael;
  const trials = range(games).map((i) => simulation.trial(player, { seed: `sim ${i}`, options }));
  const { figures } = simulation.report(trials);
  expect(Math.abs(figures.meanHits - figures.exactHits)).toBeLessThan(3 * figures.standardError);
  expect(figures.wins === games).toBe(player === 'coach');
});

test("Kōzan's chances on the last turn of a cycle are Defend's coin", () => {
  expect(outlookOf(position({ potency: 2, count: 1 }), 'defend')).toMatchObject({
    kozan: 0.5,
    full: 0,
  });
  const four = position({ potency: 4, count: 1, streak: true });
  expect(outlookOf(four, 'defend')).toMatchObject({ kozan: 1, full: 0.5 });
});

test('a cycle that the battle cuts short has no chance of a Kōzan', () => {
  expect(outlookOf(position({ turns: 1 }), 'ego')).toMatchObject({ kozan: 0, full: 0 });
});

test("Kōzan's chances are how often the engine fires one", () => {
  const battles = range(1500).map((i) => history(`odds ${i}`, { turns: 5, ego: 1 }, bestMove));
  const told = battles.map(([{ position }]) => outlookOf(position, bestMove(position)));
  const flips = battles.map(
    (states) => states.slice(1).find(({ position }) => position.count === 3).last.coins.length,
  );
  const gap = (key, happened) => sum(told.map((each) => each[key])) - flips.filter(happened).length;
  const threeSigma = 3 * Math.sqrt(battles.length / 4);
  expect(Math.abs(gap('kozan', (coins) => coins > 0))).toBeLessThan(threeSigma);
  expect(Math.abs(gap('full', (coins) => coins === 5))).toBeLessThan(threeSigma);
});

test('a surer Kōzan can be worth less, when it takes more EGO', () => {
  const blue = position({ suit: 'blue', deck: [2, 1, 1] });
  // After a miss, one EGO will do if S3 is among the next three of four cards. Otherwise, two.
  expect(outlookOf(blue, 'first').full).toBeCloseTo(1, 9);
  expect(outlookOf(blue, 'first').spent).toBeCloseTo(1.25, 9);
  expect(bestMove(blue)).toBe('defend');
});

test.each([
  { rules: 'limbus', potency: 3, count: 3 },
  { rules: 'limbus', potency: 5, count: 2, streak: true },
  { potency: 2, count: 0 },
  { offer: ['S3', 'S3'], deck: [0, 0, 1] },
])('a position that the rules cannot reach is rated as a plain search rates it: %o', (changes) => {
  const searched = (from, move) =>
    sum(
      [true, false].map((heads) => {
        const { flips, next } = resolve(from, move, heads);
        const later = (from.turns === 1 ? [] : draws(next)).map(({ situation, chance }) => {
          const to = { ...situation, turns: from.turns - 1, ego: egoAfter(from.ego, move) };
          return chance * Math.max(...legalMoves(to).map((each) => searched(to, each)));
        });
        return (flips * 0.95 + sum(later)) / 2;
      }),
    );
  const odd = position({ turns: 3, ego: 1, ...changes });
  for (const { move, value } of rate(odd)) expect(value).toBeCloseTo(searched(odd, move), 9);
});
