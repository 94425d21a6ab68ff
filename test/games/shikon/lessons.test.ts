import { expect, test } from 'vitest';
import { shikon } from '../../../src/games/shikon/index.ts';
import { makePicture } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf, replayLine } from '../../../src/games/shikon/rules/state.ts';
import { solve } from '../../../src/games/shikon/search/solve.ts';
import { displaysOf } from '../contract.ts';
import { FIRST, lesson, say, screenOf, solved } from './boards.ts';

const WIDE = { width: 200, perPieceSet: 10 };

test.each([
  [1, 'C1'],
  [2, 'C1'],
  [3, 'C2'],
  [4, 'C1'],
  [5, 'F1'],
  [6, 'L1'],
  [7, 'W3'],
  [8, 'W2'],
  [9, 'H1'],
  [10, 'C5'],
])('lesson %i is won on par, with %s, and no shorter win is found', (number, spirit) => {
  const opening = lesson(number);
  const { puzzle } = opening;
  const won = solved(opening);

  expect(FIRST.result(won)).toMatchObject({ won: true, points: 100, bests: [] });
  expect(screenOf(opening).body).toContain(say(`lesson-${number}.story`));
  expect(replayLine(puzzle, puzzle.solution).boards.flatMap(makePicture).join()).toContain(spirit);
  expect(solve(boardOf(opening), { ...WIDE, moves: puzzle.par - 1 })).toBeUndefined();
});

test('a lesson is one game whatever the seed and the other options', () => {
  const plain = { seed: 'a', options: { difficulty: 'normal', wards: 'permanent', lesson: 8 } };
  const odd = { seed: 'b', options: { difficulty: 'hard', wards: 'fading', lesson: 8 } };
  const ordinary = { seed: 'b', options: { difficulty: 'hard', wards: 'fading' } };

  expect(FIRST.canonical(odd)).toEqual(FIRST.canonical(plain));
  expect(FIRST.canonical(ordinary)).toEqual(ordinary);
});

test('lesson 1 says what the stripes mean, or the emoji that stands for them', () => {
  const [unicode, tiles] = displaysOf(shikon);

  expect(screenOf(lesson(1), tiles).body).toContain('the striped cells show where it goes next');
  expect(screenOf(lesson(1), unicode).body).toContain('the 🔻 cells show where it goes next');
});
