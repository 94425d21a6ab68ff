import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { parseLine } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf } from '../../../src/games/shikon/rules/state.ts';
import { MARKS } from '../../../src/games/shikon/view/tiles.ts';
import { displaysOf, expectToFit } from '../contract.ts';
import {
  drawnGame,
  eightByEight,
  FIRST,
  labelsOf,
  lesson,
  level,
  offered,
  played,
  screenOf,
  solved,
  tilesOf,
  viewing,
} from './boards.ts';

const MIXED = ['c', 'C1', 'f', 'F2', 'l', 'L3', 'w', 'W4', 'H4', 'C5', 'c+3'];
const withPieces = (count) =>
  drawnGame(
    eightByEight((cell) => (cell === 63 ? '#' : cell < count ? MIXED[(cell + 1) % 11] : '.')),
    { fading: true },
  );

const TILE = /<:\w+:\d+>|\p{Emoji_Presentation}|\d\ufe0f\u20e3/gu;
const spansIn = ({ body }) => body.match(TILE).length + (body.match(/\*\*/g) ?? []).length / 2;
const pageOf = (state, topic, display) => shikon.view.ephemeralPage(state, topic, viewing(display));

test.each([1, 2, 13, 25, 26, 38, 50, 51, 62, 63])(
  'with %i pieces on 8×8, every legal move is two presses away and every screen fits',
  (count) => {
    const state = withPieces(count);
    const reached = offered(screenOf(state))
      .filter(({ action }) => action.kind === 'look')
      .flatMap(({ action }) => offered(screenOf(state, { focus: action.focus })))
      .flatMap(({ action }) => action.move ?? []);
    expect(new Set(reached)).toEqual(new Set(FIRST.moves(state)));

    for (const display of displaysOf(shikon)) {
      const chosen = ['', 'a1', 'b1', 'h1', 'a2', 'c3'].map((focus) =>
        screenOf(state, { ...display, focus }),
      );
      const triggered = screenOf(played(state, count > 8 ? 'trigger h1' : 'a1 a2'), display);
      for (const screen of [...chosen, triggered, pageOf(state, 'details', display)]) {
        expectToFit(screen);
        expect(screen.rows.length).toBeLessThanOrEqual(4);
        expect(spansIn(screen)).toBeLessThanOrEqual(150);
        expect(screen.body, 'two letters make a flag').not.toMatch(/\p{Regional_Indicator}{2}/u);
      }
    }
  },
);

test('every screen has its title and ends with the board, and no other line starts with a tile', () => {
  for (const opening of [lesson(4), lesson(9), lesson(10), level(38)]) {
    const moves = opening.puzzle.solution.split(',');
    const { shape } = boardOf(opening);
    const end = solved(opening);
    for (const display of displaysOf(shikon)) {
      const screens = moves.flatMap((move, i) => {
        const state = played(opening, ...moves.slice(0, i));
        const advice = { line: parseLine(shape, moves.slice(i).join()) };
        return [
          screenOf(state, display),
          screenOf(state, { ...display, focus: /[a-h]\d/.exec(move)[0] }),
          screenOf(played(state, move, 'undo'), display),
          ...[0, 1].map((step) => shikon.extras.hints.show(state, advice, step, viewing(display))),
          pageOf(end, `par ${i}`, display),
        ];
      });
      for (const { title, body } of [...screens, screenOf(end, display)]) {
        const lines = body.split('\n');
        const board = lines.splice(-shape.height - 1);
        expect(title).not.toBe('');
        expect(board.map((row) => row.match(TILE).length)).toEqual(
          board.map(() => shape.width + 1),
        );
        expect(lines.filter((line) => line.search(TILE) === 0)).toEqual([]);
      }
    }
  }
});

test('the board tells the moves, the news, the goal and the coming spread', () => {
  const opening = drawnGame('# c . . l\n. . f+ .+ H2\n. W3 . . .', { interval: 3, par: 5 });

  expect(screenOf(played(opening, 'e1 d1')).body.split('\n')).toEqual([
    '**1 move made.** Par, the shortest win known, is 5 moves.',
    '',
    'You moved the 🌸 Love soul from E1 to D1.',
    '',
    'Triggering a spirit uses it up on the cells near it. Choose one to see what it would do.',
    '',
    'You hold 🌈 Harmony Lv 2 on E2 and 🐳 Wisdom Lv 3 on B3.',
    'Triggering Love or Harmony spawns souls in this order: 🔥🍀🌸💎',
    'Taint cannot enter a ward 🔆.',
    '**1 tainted cell** 👿 to purify. The taint spreads to the 🔻 cells in 2 moves. That will destroy your piece on B1.',
    '',
    '🟦🇦\u200b🇧\u200b🇨\u200b🇩\u200b🇪',
    '1️⃣👿🔥◽🌸◽',
    '2️⃣🔻◽🍀🔆🌈',
    '3️⃣◽🐳◽◽◽',
  ]);
});

test("the bot's own tiles also have letters and numbers along the edges", () => {
  const tileset = { layered: true, tile: ({ badge }) => `[${badge ?? ''}]` };

  expect(screenOf(drawnGame('# . c\nc . c'), { tileset }).body.split('\n').slice(-3)).toEqual([
    '[corner][column-a][column-b][column-c]',
    '[row-1][][][]',
    '[row-2][][][]',
  ]);
});

test('after a fusion, the board says what its Trigger button would do', () => {
  const screen = screenOf(played(lesson(1), 'e4 c2'));

  expect(screen.body).toContain('Triggering C2 now would purify all that is left, and win.');
  expect(offered(screen).find(({ label }) => label === 'Trigger C2').style).toBe('success');
});

test.each([
  ['# . . . c C1', 'f1 d1', 'destroy your piece on E1'],
  ['# . . .\n. . . L1\n. . . .', 'd2 a2', 'spawn a 🍀 Friendship soul'],
  ['# . . # . W2', 'f1 e1', 'purify 1 cell and ward 3 cells against the taint'],
])('a trigger that does not win is not green, and is spelt out: %s', (picture, move, told) => {
  const screen = screenOf(played(drawnGame(picture), move));

  expect(screen.body).toContain(`now would ${told}.`);
  expect(screen.rows.at(-1)[0].label).toMatch(/^Trigger [A-E][12]$/);
  expect(screen.rows.at(-1)[0].style).toBeUndefined();
});

test('a trigger says when the taint would take a spawn, which skips one in the order', () => {
  const opening = drawnGame('# . . .\n. . . L1\n. . . .');

  expect(screenOf(played(opening, 'd2 a2')).body).toContain('Another spawn would land on taint');
  expect(screenOf(played(opening, 'd2 b2')).body).not.toContain('land on taint');
});

test.each([
  ['# . c . c . c', '', 'No spirit to trigger'],
  ['# . c . c . c', 'c1', 'No spirit to trigger'],
  ['# . c . C1', '', 'To trigger, choose a spirit'],
  ['# . c . C1', 'c1', 'To trigger, choose a spirit'],
])('a greyed Trigger says why, on %j with %j chosen', (picture, focus, label) => {
  expect(screenOf(drawnGame(picture), { focus }).rows.at(-1)[0]).toMatchObject({
    label,
    disabled: true,
  });
});

test('a board says how to get a spirit only while it has none', () => {
  const moved = played(drawnGame('# . c . c . c .'), 'c1 d1');

  expect(screenOf(moved).body).toContain('Join three souls');
  expect(screenOf(played(moved, 'g1 f1')).body).not.toContain('Join three souls');
});

test.each(displaysOf(shikon).slice(0, 2))(
  'a spirit is named once, in either tile set',
  (display) => {
    const opening = drawnGame('# . c . C1 .');

    expect(screenOf(opening, display).body).toMatch(/You hold \S+ Courage Lv 1 on E1\./);
    expect(screenOf(opening, { ...display, focus: 'e1' }).body).not.toContain('You hold');
    expect(screenOf(played(opening, 'e1 f1'), display).body).not.toContain('You hold');
  },
);

test('a seeded board opens with a tip that shows the souls it means', () => {
  expect(screenOf(drawnGame('# . c . c . c')).body).toContain('Tip: The more Courage souls 🔥');
});

test('fading wards say how long they hold', () => {
  const state = drawnGame('# .+1 C1+2 .+2', { fading: true });

  expect(screenOf(state).body).toContain('1 ward ⏳ will fade after the next spread.');
  expect(screenOf(state).body).toContain('Wards will stop the taint when it spreads in 9 moves.');
  expect(pageOf(state, 'details').body).toContain(
    'Wards stop 1 more spread on B1.\nWards stop 2 more spreads on C1 and D1.',
  );
});

test('every Unicode tile is drawn at full width', () => {
  const tiles = [...Object.values(MARKS), ...tilesOf(screenOf(withPieces(62))).join('')];

  for (const tile of tiles) expect(tile).toMatch(/^\p{Emoji_Presentation}$/u);
});

describe('a chosen piece', () => {
  test('shows where a soul would fuse', () => {
    const screen = screenOf(drawnGame('c c . c .\n. . . . .\n# . . . c'), { focus: 'e3' });

    expect(tilesOf(screen)).toEqual(['🔥🔥⭐🔥◽', '⭐⭐◽◽◽', '👿🔻◽◽✋']);
    expect(screen.body).toContain(
      'On A2 or B2, marked ⭐, it would fuse into a spirit: 🦁 Courage Lv 1.\nOn C1, marked ⭐, it would fuse into a spirit: 🦁 Courage Lv 2.',
    );
  });

  test('says why unlike souls would fuse', () => {
    expect(screenOf(drawnGame('c f l . # w'), { focus: 'f1' }).body).toContain(
      'On D1, marked ⭐, it would join all four kinds of soul and fuse into a spirit: 🌈 Harmony Lv 1.',
    );
  });

  test('previews what Courage would purify and destroy', () => {
    const screen = screenOf(lesson(4), { focus: 'b2' });

    expect(tilesOf(screen)).toEqual([
      '✨✨🟡◽◽◽',
      '✨🦁💥◽◽🔻',
      '🟡💥🟡◽🔻👿',
      '◽◽◽🔥🔻👿',
    ]);
    expect(screen.body).toContain('it purifies 3 cells, marked ✨.');
    expect(screen.body).toContain('It destroys the 🔥 Courage souls on B3 and C2, marked 💥.');
  });

  test('previews what Harmony would raise, spawn and ward', () => {
    const screen = screenOf(drawnGame('# . C1 #\nw H1 . #\n. . . #'), { focus: 'b2' });

    expect(tilesOf(screen)).toEqual(['✨🌱🆙👿', '💎🌈🟡👿', '🟡🌱🟡👿']);
    expect(screen.body).toContain(
      'It wards every cell in its reach, so that taint cannot enter. It adds a level to 🦁 Courage Lv 1 on C1, marked 🆙. It spawns the 🔥 Courage soul on B1 and the 🍀 Friendship soul on B3, marked 🌱.',
    );
    expect(screen.body).not.toContain('in this order');
  });

  test.each(['a1', 'h8', 'nonsense'])('is ignored when %s holds none', (focus) => {
    expect(screenOf(lesson(1), { focus })).toEqual(screenOf(lesson(1)));
  });
});

test('Undo, and Restart until the ending, are at hand unless the mode allows no help', () => {
  const moved = played(drawnGame('# . . C1 .'), 'd1 e1');
  const lost = played(moved, 'trigger e1');

  for (const [state, focus, labels] of [
    [moved, '', ['Undo', 'Restart']],
    [moved, 'e1', ['Undo', 'Restart']],
    [lost, '', ['Undo']],
  ]) {
    const shown = labelsOf(screenOf(state, { focus, settled: state === lost }));
    expect(shown.filter((label) => /Undo|Restart/.test(label))).toEqual(labels);
    const daily = screenOf(state, { focus, allowed: { help: false, undo: false }, newcomer: true });
    expect(labelsOf(daily).filter((label) => /Undo|Restart|Hint|lesson/.test(label))).toEqual([]);
  }
});

test.each([
  [[], false, 'You used no hint and no undo.'],
  [[], true, 'You had help with this board.'],
  [['e4 a1', 'undo'], true, 'You used Undo or Restart.'],
])('the ending says what help was used: %j, assisted %s', (moves, assisted, told) => {
  const { body } = screenOf(solved(played(lesson(1), ...moves)), { assisted });

  expect(body).toContain('It took 1 move, which is on par.');
  expect(body).toContain(told);
});

test('the par solution opens only once the game has ended, and has a page a step', () => {
  const lost = played(lesson(4), 'trigger b2');

  expect(pageOf(lesson(4), 'par 0')).toBeUndefined();
  expect(pageOf(played(lost, 'undo'), 'par 0')).toBeUndefined();
  expect(range(6).map((page) => pageOf(lost, `par ${page}`)?.body.split('\n')[0])).toEqual([
    '**Step 1 of 4:** Move the 🔥 Courage soul from C2 to E4.',
    '**Step 2 of 4:** Move the 🔥 Courage soul from B3 to E3.',
    '**Step 3 of 4:** Trigger 🦁 Courage Lv 1 on B2.',
    '**Step 4 of 4:** Trigger 🦁 Courage Lv 1 on E3.',
    '**You won. The realm is pure.**',
    undefined,
  ]);
});
