import { chunks, range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { chapterOf } from '../../../src/games/shikon/rules/chapters.ts';
import { parseLine } from '../../../src/games/shikon/rules/notation.ts';
import { nextLevel, starsOf } from '../../../src/games/shikon/rules/stars.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { SHOWS_IDEA } from '../../../src/games/shikon/search/chapter-ideas.ts';
import { level, offered, played, screenOf, solved, SECOND } from './boards.ts';
import { wins } from './referee.ts';

import { expect, test } from 'vitest';
const LEVEL_NUMBERS = range(40).map((i) => i + 1);

test.each(LEVEL_NUMBERS)('level %i is won on par, and shows its chapter’s idea', (number) => {
  const opening = level(number);
  const { puzzle } = opening;
  const board = boardOf(opening);
  expect(wins(puzzle, puzzle.solution), 'by a referee with rules of its own').toBe(true);
  expect(SECOND.result(solved(opening))).toMatchObject({ won: true, points: 100, bests: [] });
  expect(SHOWS_IDEA[chapterOf(number)](board, parseLine(board.shape, puzzle.solution))).toBe(true);
});

test('no two levels are alike, and no chapter’s pars fall', () => {
  const puzzles = LEVEL_NUMBERS.map((number) => level(number).puzzle);
  expect(new Set(puzzles.map(({ opening }) => opening.join())).size).toBe(40);
  for (const pars of chunks(
    puzzles.map(({ par }) => par),
    5,
  ))
    expect(pars).toEqual(pars.toSorted((a, b) => a - b));
});

test('a star for solving, two within par, and three with no help', () => {
  const opening = level(1);
  const late = { ...solved(opening), moves: opening.puzzle.par + 1 };
  const undone = solved(played(opening, SECOND.moves(opening)[0], 'undo'));
  expect([opening, late, undone, solved(opening)].map((state) => starsOf(state, false))).toEqual([
    0, 1, 2, 3,
  ]);
  expect(starsOf(solved(opening), true)).toBe(2);
});

test('a level says which stars are at stake, and Restart begins a new attempt', () => {
  const opening = level(1);
  const moved = played(opening, 'c5 a3');
  const restartOf = (screen) => offered(screen).find(({ label }) => label === 'Restart')?.action;
  const helped = [screenOf(played(moved, 'undo')), screenOf(opening, { assisted: true })];

  expect(screenOf(moved).body).toContain('For three stars, win within par with no Undo or Hint.');
  expect(screenOf({ ...moved, moves: 3 }).body).toContain('one star at most. Restart to try');
  expect(restartOf(screenOf(opening))).toBeUndefined();
  for (const screen of helped) {
    expect(screen.body).toContain('two stars at most. Restart to try for three.');
    expect(restartOf(screen)).toEqual({ kind: 'switch', options: { level: 1 } });
  }
  expect(screenOf(solved(opening), { assisted: true }).body).toContain(
    '★★☆ Play again with no Undo',
  );
});

test('player data keeps the most stars earned, and names the next level', () => {
  const { playerData } = shikon.extras;
  const ended = (data, number, assisted) =>
    playerData.noteEnded(data, solved(level(number)), { assisted, first: true });
  const data = ended(ended(ended(playerData.read(undefined), 1, false), 1, true), 3, true);
  expect(data.stars.slice(0, 4)).toEqual([3, 0, 2, 0]);
  expect(nextLevel(data)).toBe(2);
  expect(nextLevel({ stars: [3, 2, 3] })).toBe(2);
  expect(nextLevel({ stars: [3, 3] })).toBeUndefined();
});
