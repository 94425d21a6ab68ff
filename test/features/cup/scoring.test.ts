import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankTotals, scoreRound, totalOf } from '../../../src/features/cup/scoring.ts';

const games = (ranks) =>
  Object.entries(ranks).map(([entry, rank]) => ({ entry, rank, tiebreak: 0 }));

function table(entrants, ...rounds) {
  const scores = rounds.map((ranks) => scoreRound(games(ranks), new Set(entrants)));
  const totals = rankTotals([...entrants].map((entry) => totalOf(entry, scores)));
  return totals.map(({ entry, rank, points }) => `${rank} ${entry} ${points}`);
}

test('first place earns a point for each entrant, ties share a place, and an unfinished round earns none', () => {
  expect(table('abcde', { a: 7, b: 7, c: 9, d: -1 })).toEqual([
    '1 d 5',
    '2 a 4',
    '2 b 4',
    '4 c 2',
    '5 e 0',
  ]);
});

test("a game's second number breaks a tie within a round", () => {
  const scores = scoreRound(
    [
      { entry: 'a', rank: 1, tiebreak: 2 },
      { entry: 'b', rank: 1, tiebreak: 1 },
    ],
    new Set('ab'),
  );
  expect([scores.get('a').place, scores.get('b').place]).toEqual([2, 1]);
});

test('equal points go to the better best round, and are shared if all rounds are equal', () => {
  expect(table('abc', { a: 1, b: 2, c: 3 }, { a: 3, b: 2, c: 1 })).toEqual([
    '1 a 4',
    '1 c 4',
    '3 b 4',
  ]);
});

test('an entrant who is not ranked changes no score of the others', () => {
  const ranks = fc.dictionary(fc.constantFrom(...'abcdef'), fc.integer({ min: 0, max: 4 }));
  fc.assert(
    fc.property(ranks, fc.integer({ min: -1, max: 5 }), (others, struck) => {
      const ranked = new Set('abcdef');
      const scores = scoreRound(games({ ...others, z: struck }), ranked);
      expect(scores.get('z').points).toBeGreaterThan(0);
      scores.delete('z');
      const earned = (round) =>
        [...round].map(([entry, { place, points }]) => [entry, place, points]);
      expect(earned(scores)).toEqual(earned(scoreRound(games(others), ranked)));
    }),
    { seed: 1 },
  );
});
