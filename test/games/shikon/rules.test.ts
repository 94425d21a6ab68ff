import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shikon } from '../../../src/games/shikon/index.ts';
import { makeStep, parseStep } from '../../../src/games/shikon/rules/notation.ts';
import {
  beforeAndAfter,
  drawnGame,
  FIRST,
  lesson,
  newsIn,
  played,
  rows,
  say,
  screenOf,
  solved,
  t,
} from './boards.ts';

// prettier-ignore
test.each([
  ['two souls do not fuse', 'c1 b1', `
      c . c #  |  c c . #
      . . . c  |  . . . c`],
  ['three fuse where the last was dropped', 'd2 b2', `
      f f . #  |  . .  . #
      . . . f  |  . F1 . .`],
  ['four make level 2', 'a2 c1', `
      l l . l #  |  . . L2 . #
      l . . . .  |  . . .  . .`],
  ['five make level 3', 'a2 c1', `
      w w . w w  |  . . W3 . .
      w . . . #  |  . . .  . #`],
  ['six make level 4', 'e3 c1', `
      c c . c c  |  . . C4 . .
      . . c . .  |  . . .  . .
      # . . . c  |  # . .  . .`],
  ['seven still make level 4', 'e3 c1', `
      c c . c c  |  . . C4 . .
      . . c . .  |  . . .  . .
      # . c . c  |  # . .  . .`],
  ['diagonals do not join', 'd1 b2', `
      c . c c  |  c . c .
      . . . #  |  . c . #`],
  ['a lifted soul no longer links its neighbours', 'b1 b2', `
      c c c #  |  c . c #
      . . . .  |  . c . .`],
  ['a group that was dealt stays as it is', 'a2 b2', `
      . . c c c  |  . . c c c
      w . . . #  |  . w . . #`],
  ['spirits do not fuse', 'd1 b1', `
      C1 . C1 C1 #  |  C1 C1 C1 . #`],
  ['one of each makes Harmony, in any shape', 'e2 c1', `
      c f . . #  |  . . H1 . #
      . . l . w  |  . . .  . .`],
  ['two of each make Harmony 2', 'e3 c1', `
      c f . l w  |  . . H2 . .
      c . f . l  |  . . .  . .
      . # . . w  |  . # .  . .`],
  ['Harmony is checked before three of a kind', 'g3 c1', `
      c c . f f f .  |  . . H3 . . . .
      l l l w w w .  |  . . .  . . . .
      # . . . . . c  |  # . .  . . . .`],
  ['Harmony stops at level 4', 'g5 e1', `
      c c c c . . .  |  . . . . H4 . .
      f f f f f . .  |  . . . . .  . .
      l l l l l . .  |  . . . . .  . .
      w w w w w . .  |  . . . . .  . .
      # . . . . . c  |  # . . . .  . .`],
  ['one soul too many spoils Harmony', 'a3 c1', `
      c f . l c  |  c f w l c
      . . . . .  |  . . . . .
      w . . . #  |  . . . . #`],
  ['three of a kind fuse out of an uneven cluster', 'a3 c1', `
      c c . l w  |  . . C1 l w
      . . . . .  |  . . .  . .
      c . . . #  |  . . .  . #`],
])('%s', (_, move, pictures) => {
  const [before, after] = beforeAndAfter(pictures);

  expect(played(drawnGame(before), move).picture).toEqual(rows(after));
});

describe('the aura', () => {
  test('spreads sideways after every interval-th move, and destroys what it reaches', () => {
    const [before, after] = beforeAndAfter(`
      . c  . . .   |  . # . . .
      . #  .+ . .  |  # # .+ . .
      l F2 . . C1  |  l # . . C1`);
    const once = played(drawnGame(before, { interval: 2 }), 'e3 e1');
    expect(once.picture[1]).toBe('. # .+ . .');

    const twice = played(once, 'e1 e3');

    expect(twice.picture).toEqual(rows(after));
    expect(newsIn(twice)).toContain(
      'spread to 3 cells and destroyed a 🔥 Courage soul and 🐸 Friendship Lv 2',
    );
  });

  test('spreads after fusing, so it can take the new spirit', () => {
    const state = played(drawnGame('c c . # . . c C1', { interval: 1 }), 'g1 c1');

    expect(state.picture).toEqual(['. . # # # . . C1']);
    expect(newsIn(state)).toMatch(/3 souls fused into a spirit: 🦁 Courage Lv 1.*destroyed 🦁/s);
  });

  test('is held by a fading ward through as many spreads as its level', () => {
    let state = played(drawnGame('# . W2 . . . C1 .', { interval: 1, fading: true }), 'trigger c1');
    const seen = [state.picture[0]];
    for (const move of ['g1 h1', 'h1 g1', 'g1 h1']) {
      state = played(state, move);
      seen.push(state.picture[0]);
    }

    expect(seen).toEqual([
      '# .+2 .+2 .+2 . . C1 .',
      '# .+1 .+1 .+1 . . . C1',
      '# . . . . . C1 .',
      '# # . . . . . C1',
    ]);
  });

  test('a weaker ward does not shorten a stronger one', () => {
    const state = played(drawnGame('# W1+3', { fading: true }), 'trigger b1');

    expect(state.picture).toEqual(['# .+3']);
  });

  test('never passes a permanent ward', () => {
    let state = played(drawnGame('# W1 C1 .', { interval: 1 }), 'trigger b1');
    for (let i = 0; i < 20; i++) state = played(state, 'c1 d1', 'd1 c1');

    expect(state.picture).toEqual(['# .+ C1 .']);
  });
});

describe('the end', () => {
  test.each([
    ['# C1', 'trigger b1', true, 'The realm is pure'],
    ['# C1 . #', 'b1 c1', false, 'taken the whole realm'],
    ['# . c c c . #', 'c1 b1', false, 'Too few souls'],
    ['# . c c c w #', 'f1 b1', false, 'No piece can move'],
  ])('%s after %s', (picture, move, won, t) => {
    const state = played(drawnGame(picture, { interval: 1 }), move);

    expect(FIRST.result(state)?.won).toBe(won);
    expect(screenOf(state).body).toContain(t);
  });

  test.each(['c . f . l . w #', 'l . l . l . . #', 'W1 #'])('%s can still be played', (picture) => {
    expect(FIRST.result(drawnGame(picture))).toBeUndefined();
  });

  test('fewer moves rank higher and score more, and any win beats a loss', () => {
    const opening = drawnGame('# . . C1 . .', { par: 2, interval: 99 });
    const finish = ['d1 b1', 'trigger b1'];
    const ends = [
      played(opening, ...finish),
      played(opening, 'd1 e1', 'e1 b1', 'trigger b1'),
      played(opening, 'd1 e1', 'e1 f1', 'f1 d1', ...finish),
      played(opening, 'trigger d1'),
    ];

    expect(
      ends.map((end) => {
        const { rank, points, summary } = FIRST.result(end);
        return [rank, points, shikon.view.card(end, { t, assisted: false }).strip, say(summary)];
      }),
    ).toEqual([
      [[0, 1], 100, '🌸⭐⛩️', 'Purified in 1 move, 1 under par'],
      [[0, 2], 100, '🌸🌸⛩️', 'Purified in 2 moves, on par'],
      [[0, 4], 50, '🌸🌸🍂🍂⛩️', 'Purified in 4 moves, 2 over par'],
      [[1, 0], 0, '👿', 'Lost after 0 moves'],
    ]);
  });
});

describe('undo and restart', () => {
  test('undo steps back through triggers and spreads, and cannot reroll a spawn', () => {
    const opening = drawnGame('. . . . #\nL1 . C1 . .\n. . . . .', { interval: 1 });
    const moved = played(opening, 'a2 b2');
    const spawned = played(moved, 'trigger b2');

    expect(played(spawned, 'undo').picture).toEqual(moved.picture);
    expect(played(spawned, 'undo', 'trigger b2').picture).toEqual(spawned.picture);
    expect(played(spawned, 'undo', 'undo')).toEqual({
      ...opening,
      undone: true,
      news: [expect.anything()],
    });
    expect(newsIn(played(spawned, 'undo', 'undo'))).toBe(
      'You undid moving the 💖 Love Lv 1 from A2 to B2.',
    );
  });

  test.each(['undo', 'restart'])('%s reopens a lost board, and is remembered', (move) => {
    const lost = played(lesson(4), 'trigger b2');
    expect(FIRST.moves(lost)).toEqual(['undo', 'restart']);
    expect(FIRST.assists(lost)).toEqual([]);

    const won = solved(played(lost, move));

    expect(FIRST.result(won).won).toBe(true);
    expect(FIRST.assists(won)).toEqual(['undo']);
    expect(FIRST.moves(won)).toEqual(['undo', 'restart']);
    expect(FIRST.result(FIRST.play(won, move).state)).toBeUndefined();
  });
});

describe('moves as text', () => {
  const state = drawnGame('c c . #\nC1 . . w');

  test.each([
    ['c1 b2', 'There is no piece on C1.'],
    ['a1 b1', 'B1 is taken.'],
    ['a1 a1', 'A1 is taken.'],
    ['a1 d1', 'D1 is tainted.'],
    ['trigger a1', 'Only a spirit can be triggered. Fuse souls to make one.'],
    ['a1 e1', 'That is not a move on this board.'],
    ['a1 c1 c2', 'That is not a move on this board.'],
    ['undo', 'There is nothing to undo.'],
  ])('%s is refused', (move, reason) => {
    expect(say(FIRST.play(state, move).reason)).toBe(reason);
  });

  test('any text is accepted exactly when it is a listed move', () => {
    const listed = FIRST.moves(state);
    const nearly = fc.stringMatching(/^(trigger|[a-e][0-3])[ ,]{1,2}[a-e][0-3][ ,\n]?$/);
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary' }), nearly, fc.constantFrom(...listed)),
        (text) => {
          expect(FIRST.play(state, text).ok).toBe(listed.includes(text));
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('a made step parses back', () => {
    const size = { width: 7, height: 8 };
    const cell = fc.nat(55);
    fc.assert(
      fc.property(fc.record({ from: cell, to: cell }, { requiredKeys: ['from'] }), (step) => {
        expect(parseStep(size, makeStep(size, step))).toEqual(step);
      }),
      { seed: 1 },
    );
  });
});
