import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { drawnGame, eightByEight, labelsOf, level, offered, played, screenOf } from './boards.ts';

const quickPlays = (state) =>
  screenOf(state).rows.find(({ placeholder }) => placeholder?.startsWith('Shortcut'))?.items ?? [];

describe('the quick menu', () => {
  test('has triggers, then the best fusion of each kind, then carries', () => {
    const state = drawnGame(`
      c c . c . . #
      . . . . . . #
      f f . . . . .
      . . . . . . c
      # F1 . f . . .`);

    expect(quickPlays(state).map(({ label, description }) => [label, description])).toEqual([
      ['Trigger Friendship Lv 1 on B5', 'It would purify 1 cell'],
      [
        'Fuse Friendship Lv 1: move D5 to A4',
        'Triggered there, it would purify 1 cell and level up 1 spirit',
      ],
      ['Fuse Courage Lv 2: move G4 to C1', 'Triggered there, it would destroy 2 of your pieces'],
      ['Move Friendship Lv 1 from B5 to F1 and trigger it', 'It would purify 2 cells'],
    ]);
  });

  test('triggers a spirit that it carries, and none that it fuses', () => {
    const moves = quickPlays(drawnGame('# . . C1\nf f . f')).map(({ action }) => action.move);

    expect(moves).toEqual(['d2 b1', 'd1 b1,trigger b1']);
  });

  test.each([
    ['c c . c . #', 'Shortcut: fuse a spirit'],
    ['# C1 . . .\nf f . f .', 'Shortcut: trigger or fuse a spirit'],
    ['# . . . C1', 'Shortcut: move a spirit'],
  ])('says what it holds on %j', (picture, placeholder) => {
    expect(screenOf(drawnGame(picture)).rows[1].placeholder).toBe(placeholder);
  });

  test('has at most six plays, and no two do the same with one kind, all along the levels', () => {
    let plays = 0;
    for (const number of range(40)) {
      let state = level(number + 1);
      for (const step of state.puzzle.solution.split(',')) {
        const kinds = quickPlays(state).map(({ label }) => label.split(' Lv')[0]);
        expect(kinds.length).toBeLessThanOrEqual(6);
        expect(new Set(kinds).size).toBe(kinds.length);
        plays += kinds.length;
        state = played(state, step);
      }
    }
    expect(plays).toBeGreaterThan(200);
  });

  test.each([
    ['nothing can fuse', drawnGame('c . . . c\n. . . . .\n# . c . .')],
    ['the spread would destroy the only fusion', drawnGame('c c . # c', { interval: 1 })],
  ])('is left out when %s', (_, state) => {
    expect(screenOf(state).rows.filter((row) => row.items)).toHaveLength(1);
  });
});

describe('the cells to move to', () => {
  test('begin with those that fuse, and say what they make', () => {
    const screen = screenOf(drawnGame('c c . c .\n. . . . .\n# . . . c'), { focus: 'e3' });

    expect(labelsOf(screen).slice(0, 3)).toEqual([
      'C1 · fuses Courage Lv 2',
      'A2 · fuses Courage Lv 1',
      'B2 · fuses Courage Lv 1',
    ]);
  });

  test('are split by whole columns when one menu cannot hold them', () => {
    const state = drawnGame(eightByEight((cell) => ({ 0: 'C1', 63: '#' })[cell] ?? '.'));
    const menus = screenOf(state, { focus: 'a1' }).rows.filter((row) => row.items);

    expect(
      menus.map(({ placeholder, items }) => [
        placeholder,
        [...new Set(items.map(({ label }) => label[0]))].sort().join(''),
      ]),
    ).toEqual([
      ['Move A1 to a cell in columns A to C', 'ABC'],
      ['Move A1 to a cell in columns D to F', 'DEF'],
      ['Move A1 to a cell in columns G to H', 'GH'],
    ]);
  });

  test('warn of a cell that the spread takes after this very move', () => {
    const screen = screenOf(drawnGame('# . . C1', { interval: 1 }), { focus: 'd1' });

    expect(offered(screen).find(({ label }) => label === 'B1').description).toMatch(
      /would destroy it$/,
    );
  });
});
