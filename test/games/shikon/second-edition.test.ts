import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { taintedCount } from '../../../src/games/shikon/rules/board.ts';
import { makeLine } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { tryEveryLine } from '../../../src/games/shikon/search/proof.ts';
import {
  lesson,
  level,
  offered,
  played,
  solved,
  SECOND,
  FIRST,
  screenOf,
  t,
  say,
} from './boards.ts';
import { wins } from './referee.ts';

import { describe, expect, test } from 'vitest';
describe('points', () => {
  const resultOf = (state, par) => SECOND.result({ ...state, puzzle: { ...state.puzzle, par } });
  const won = solved(level(1));

  test('beating par earns more than 100, and a mark on the card', () => {
    expect([-1, 0, 1, 2, 3].map((spare) => resultOf(won, won.moves + spare).points)).toEqual([
      50, 100, 110, 120, 120,
    ]);
    const beaten = { ...won, puzzle: { ...won.puzzle, par: won.moves + 1 } };
    expect(shikon.view.card(beaten, { t, assisted: false }).story).toContain('Beat par');
    expect(FIRST.result(beaten).points).toBe(100);
  });

  test('each step taken back is counted, costs points and breaks a tie', () => {
    const opening = level(1);
    const [slip] = SECOND.moves(opening);
    const result = SECOND.result(solved(played(opening, slip, 'undo', slip, 'restart')));
    expect(result).toMatchObject({ points: 96, rank: [won.moves, 2] });
    expect(say(result.summary)).toBe('Purified in 2 moves, on par, 2 undone');
  });
});

test('a duel is told what decided it', () => {
  const opening = level(1);
  const onPar = solved(opening);
  const undone = solved(played(opening, 'c5 a3', 'undo'));
  const why = (loser) => shikon.view.whyWon(onPar, loser, t);

  expect([opening, { ...onPar, moves: 5 }, undone].map(why)).toEqual([
    'Only the winner purified every cell.',
    'The winner needed 2 moves, against 5.',
    'Both needed 2 moves, and the winner undid fewer steps: 0 against 1.',
  ]);
});

test('the daily ramps from Monday to the weekend', () => {
  expect(
    range(7)
      .map((day) => SECOND.daily('x', day).options.difficulty)
      .join(' '),
  ).toBe('easy easy normal normal normal hard hard');
});

test('the proof finds a shorter line, or shows that there is none, or says that it gave up', () => {
  const board = boardOf(lesson(3));
  expect(tryEveryLine(board, 1, 1e6)).toBe('none');
  expect(wins(lesson(3).puzzle, makeLine(board.shape, tryEveryLine(board, 2, 1e6)))).toBe(true);
  expect(tryEveryLine(boardOf(lesson(9)), 2, 10)).toBe('unknown');
  expect(screenOf(level(1)).body).toContain('Par, the shortest win possible, is 2 moves.');
});

test.each([
  ['z3', 'fading'],
  ['z20', 'permanent'],
])(
  'on seed %s each cell says what a trigger there would purify, after any spread',
  (seed, wards) => {
    const rolls = stream(seed, 'previews');
    let state = FIRST.start({ edition: 1, seed, options: { difficulty: 'easy', wards } });
    let acrossSpreads = 0;
    for (const next of state.puzzle.solution.split(',')) {
      // The same position, with the spread one move away.
      const now = { ...state, moves: rolls.pick([1, 2]) * state.puzzle.laws.interval - 1 };
      for (const {
        action: { focus },
      } of offered(screenOf(now)).filter(({ action }) => action.kind === 'look')) {
        for (const { action, description } of offered(screenOf(now, { focus }))) {
          if (!action.move?.startsWith(focus)) continue;
          const moved = played(now, action.move);
          const fired = FIRST.play(moved, `trigger ${action.move.split(' ')[1]}`);
          const cells = fired.ok
            ? taintedCount(boardOf(moved)) - taintedCount(boardOf(fired.state))
            : 0;
          expect(Number(/purify (\d+)/.exec(description)?.[1] ?? 0)).toBe(cells);
          acrossSpreads += Number(cells > 0);
        }
      }
      state = played(state, next);
    }
    expect(acrossSpreads).toBeGreaterThan(0);
  },
);
