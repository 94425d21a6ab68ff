import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { makeStep } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { greedyStep } from '../../../src/games/shikon/simulation/greedy.ts';
import { drawnGame, FIRST } from './boards.ts';
import { wins } from './referee.ts';

function figuresOf(player, wards) {
  const { trial, report } = shikon.simulation;
  const options = { difficulty: 'easy', wards };
  return report(range(30).map((i) => trial(player, { edition: 1, seed: `sim ${i + 1}`, options })))
    .figures;
}

test.each([
  ['triggers an aimed spirit', '# C1 # . W1 . . #', 'trigger b1'],
  ['carries a spirit to the most aura', '# . . C1 . # . #', 'd1 g1'],
  ['fuses beside the aura rather than away from it', '. c c . # . . c', 'h1 d1'],
  ['pairs souls when nothing fuses', 'c . . c . . c #', 'a1 c1'],
])('the greedy player %s', (_, picture, move) => {
  const board = boardOf(drawnGame(picture));

  expect(makeStep(board.shape, greedyStep(board))).toBe(move);
});

test.each(['permanent', 'fading'])('the solver wins every easy board with %s wards', (wards) => {
  const figures = figuresOf('solver', wards);

  const puzzles = range(30).map(
    (i) =>
      FIRST.start({ edition: 1, seed: `sim ${i + 1}`, options: { difficulty: 'easy', wards } })
        .puzzle,
  );
  expect(
    puzzles.filter((puzzle) => !wins(puzzle, puzzle.solution)),
    'by a referee with rules of its own',
  ).toEqual([]);
  expect(figures).toMatchObject({ games: 30, wins: 30, medianMoves: figures.medianPar });
  expect(figures.medianPar).toBeGreaterThanOrEqual(3);
  expect(figures.medianPar).toBeLessThanOrEqual(6);
  expect(Math.min(...Object.values(figures.spirits))).toBeGreaterThan(0);
});

test('the greedy player wins some easy boards and loses others', () => {
  const { wins } = figuresOf('greedy', 'permanent');

  expect(wins).toBeGreaterThan(2);
  expect(wins).toBeLessThan(30);
});
