import { expect, test } from 'vitest';
import { makeLine } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { advise } from '../../../src/games/shikon/search/advice.ts';
import { solve } from '../../../src/games/shikon/search/solve.ts';
import { drawnGame, FIRST, hintOf, lesson, played, screenOf, tilesOf } from './boards.ts';

const lineFrom = (state) => makeLine(boardOf(state).shape, advise(state).line);

test('on the par solution, however it was reached, the hint is the rest of it', () => {
  expect(lineFrom(lesson(4))).toBe('c2 e4,b3 e3,trigger b2,trigger e3');
  expect(lineFrom(played(lesson(4), 'b3 e4', 'c2 e3'))).toBe('trigger b2,trigger e3');
});

test('a hint gives the idea first, and names no cell', () => {
  const hint = hintOf(lesson(3), 0);
  expect(hint.body).toContain(
    '\n**Hint:** Work towards fusing 🦁 Courage Lv 2. You can win in 2 more moves.\n',
  );
  expect(tilesOf(hint)).toEqual(tilesOf(screenOf(lesson(3))));
  expect(hint.rows.at(-1).map(({ label }) => label)).toEqual(['Show the step', 'Close the hint']);
});

test('its second step marks the move on the board', () => {
  const { body } = hintOf(lesson(3));

  expect(body).toContain('Move the 🔥 Courage soul from E4 to D3.');
  expect(body).toContain('🔥🔥◽🎯◽\n4️⃣🔻◽◽◽✋');
});

test('off the par solution, the hint searches from where the player is', () => {
  expect(lineFrom(played(lesson(1), 'e4 a1'))).toBe('a1 c2,trigger c2');
});

test('when it finds no win it says how far back one is, and does not call the board lost', () => {
  const state = played(lesson(3), 'e4 d3', 'd3 c3', 'c3 b2');

  const { body } = hintOf(state);

  expect(body).toContain('found no win from here, though there may be one');
  expect(body).toContain('Undo 2 steps, to just before moving the 🔥 Courage soul from D3');
  expect(body).not.toContain('lost');
  expect(hintOf(state).rows.at(-1)[0]).toMatchObject({
    label: 'Undo 2 steps',
    action: { move: 'undo,undo' },
  });
});

test('a board that the rules have ended is called lost', () => {
  expect(hintOf(played(lesson(4), 'trigger b2')).body).toMatch(/This board is lost. Undo 1 step/);
});

test('a win is found among more spirits than could be triggered in every order', () => {
  const hoard = 'W1 L1 W1 L1 W1 L1 . .';
  const state = drawnGame([hoard, hoard, '. . . . . . . C1', '# # . . . . . .'].join('\n'));

  const line = solve(boardOf(state), { width: 4, perPieceSet: 1, moves: 3 });

  const moves = makeLine(boardOf(state).shape, line).split(',');
  expect(FIRST.result(played(state, ...moves))).toMatchObject({ won: true, rank: [0, 1] });
});
