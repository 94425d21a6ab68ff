import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { TILES } from '../../../src/games/shikon/view/tiles.ts';
import { displaysOf, expectToFit } from '../contract.ts';
import { drawnGame, FIRST, lesson, offered, played, screenOf, solved, viewing } from './boards.ts';

const eightByEight = (sign) =>
  range(8)
    .map((y) =>
      range(8)
        .map((x) => sign(y * 8 + x))
        .join(' '),
    )
    .join('\n');
const MIXED = ['c', 'C1', 'f', 'F2', 'l', 'L3', 'w', 'W4', 'H4', 'C5', 'c+3'];
const withPieces = (count) =>
  drawnGame(
    eightByEight((cell) => (cell === 63 ? '#' : cell < count ? MIXED[(cell + 1) % 11] : '.')),
    { fading: true },
  );

const labelsOf = (screen) => offered(screen).map(({ label }) => label);
const notesOf = ({ body }) => body.replace(/(▪️)?\n-# |\u00a0/gu, ' ');
const tilesOf = ({ body }) => [...body.matchAll(/^\d\ufe0f\u20e3(.*)$/gm)].map(([, row]) => row);
const spansIn = ({ title, body }) =>
  `${title}${body}`.match(/\p{Extended_Pictographic}|\p{RI}|\u20e3|\*+[^*]+\*+/gu).length +
  // Emoji inside bold count as well.
  (body.match(/\*+[^*]+\*+/g) ?? []).join('').replace(/\P{Extended_Pictographic}/gu, '').length;

test.each([1, 2, 12, 13, 25, 26, 37, 38, 50, 51, 62, 63])(
  'with %i pieces on 8×8, every legal move is two presses away and every screen fits',
  (count) => {
    const state = withPieces(count);
    const plain = screenOf(state);
    const screens = offered(plain)
      .filter(({ action }) => action.kind === 'look')
      .map(({ action }) => screenOf(state, { focus: action.focus }));

    const reached = screens.flatMap(offered).flatMap(({ action }) => action.move ?? []);
    const details = shikon.view.ephemeralPage(state, 'details', viewing());

    expect(new Set(reached)).toEqual(new Set(FIRST.moves(state)));
    for (const display of displaysOf(shikon)) {
      for (const focus of ['', 'a1', 'b1', 'a1>'])
        expectToFit(screenOf(state, { ...display, focus }));
      expectToFit(shikon.view.ephemeralPage(state, 'details', viewing(display)));
    }
    for (const screen of [plain, details, ...screens]) {
      expect(screen.rows.length).toBeLessThanOrEqual(4);
      for (const row of screen.rows) {
        expect((row.items ?? row).length).toBeLessThanOrEqual(row.items ? 25 : 5);
        expect((row.items ?? row).length).toBeGreaterThan(0);
      }
      expect(screen.body.length).toBeLessThanOrEqual(4096);
      expect(spansIn(screen)).toBeLessThanOrEqual(145);
    }
  },
);

test('the emptiest board keeps its likely places in view, and leads on to the rest', () => {
  const state = drawnGame(
    eightByEight((i) => ({ 0: 'c', 53: 'c', 54: 'c', 55: 'c', 56: '#' })[i] ?? '.'),
  );
  const [, first, second] = screenOf(state, { focus: 'a1' }).rows;
  const onward = second.items.at(-1);
  const listed = labelsOf({ rows: [first, second] });

  expect(listed).toContain('H8 · fuses Courage Lv 2');
  expect(listed).not.toContain('H1');
  expect(onward.label).toBe('Move A1 to the right half…');
  expect(labelsOf(screenOf(state, { focus: onward.action.focus }))).toContain('H1');
});

const detailsOf = (state) => shikon.view.ephemeralPage(state, 'details', viewing()).body;

test('the board shows labels, the coming spread, news and spawns, and the rest is a press away', () => {
  const opening = drawnGame('# c . . l\n. . f+ .+ H2\n. W3 . . .', { interval: 3, par: 5 });
  const state = played(opening, 'e1 d1');
  expect(screenOf(state).body.split('\n')).toEqual([
    '**Moves 1 · Par 5** · spreads in 2',
    '🏮🇦\u200b🇧\u200b🇨\u200b🇩\u200b🇪',
    '1️⃣👿🔥◽🌸◽',
    '2️⃣🔻◽🍀🔆🌈',
    '3️⃣◽🐳◽◽◽',
    '-# 🌸 Love soul moved E1 → D1.',
    '-# \u2800▪️',
    '-# Next spawns: 🔥🍀🌸💎',
  ]);
  expect(detailsOf(state).split('\n').slice(2, 8)).toEqual([
    '👿 **Spreads in 2 moves** ▰▱▱',
    '🔻 Takes 2 cells and 🔥\u00a0B1',
    '🐳 Wisdom Lv 3 on B3',
    '🌈 Harmony Lv 2 on E2',
    '🔆 Safe on wards: C2',
    'Souls: 🔥×1 🍀×1 🌸×1',
  ]);
});

test('fading wards say how long they hold', () => {
  const body = detailsOf(drawnGame('# .+1 C1+2 .+2', { fading: true }));

  expect(body).toContain('1 more spread on B1; 2 more spreads on C1, D1');
});

test('every tile is drawn at full width', () => {
  const tiles = [...Object.values(TILES), ...tilesOf(screenOf(withPieces(62))).join('')];

  for (const tile of tiles) expect(tile).toMatch(/^\p{Emoji_Presentation}$/u);
});

describe('a chosen piece', () => {
  test.each([
    ['a small board', 'c c . c .\n. . . . .\n# . . . c', 'e3'],
    [
      'the emptiest board',
      eightByEight((i) => ({ 0: 'c', 1: 'c', 3: 'c', 56: '#', 63: 'c' })[i] ?? '.'),
      'h8',
    ],
    [
      'a middling board',
      eightByEight((i) => ({ 0: 'c', 1: 'c', 3: 'c', 63: 'c' })[i] ?? (i < 40 ? '.' : '#')),
      'h8',
    ],
  ])('lists the places that fuse first on %s, and what they make', (_, picture, focus) => {
    const screen = screenOf(drawnGame(picture), { focus });

    expect(labelsOf(screen).slice(2, 5)).toEqual([
      'C1 · fuses Courage Lv 2',
      'A2 · fuses Courage Lv 1',
      'B2 · fuses Courage Lv 1',
    ]);
    expect(tilesOf(screen)[0]).toMatch(/^🔥🔥⭐🔥/);
  });

  test('warns of a place that this very move loses', () => {
    const screen = screenOf(drawnGame('# . . C1', { interval: 1 }), { focus: 'd1' });

    expect(offered(screen).find(({ label }) => label === 'B1').description).toMatch(/^Destroyed/);
  });

  test('previews what Courage would purify and destroy', () => {
    const screen = screenOf(lesson(4), { focus: 'b2' });

    expect(tilesOf(screen)).toEqual([
      '✨✨🟡◽◽◽',
      '✨🦁💥◽◽🔻',
      '🟡💥🟡◽🔻👿',
      '◽◽◽🔥🔻👿',
    ]);
    expect(notesOf(screen)).toContain('✨ purify 3 cells 💥 destroy 🔥 C2, B3');
  });

  test('previews what Harmony would raise, spawn and ward', () => {
    const screen = screenOf(drawnGame('# . C1 #\nw H1 . #\n. . . #'), { focus: 'b2' });

    expect(tilesOf(screen)).toEqual(['✨🌱🆙👿', '💎🌈🟡👿', '🟡🌱🟡👿']);
    expect(notesOf(screen)).toContain('raise 🦁 C1 a level 🌱 spawn 🔥 B1 🍀 B3 🔆 ward 9 cells');
  });

  test.each(['a1', 'h8', 'nonsense'])('is ignored when %s holds none', (focus) => {
    expect(screenOf(lesson(1), { focus })).toEqual(screenOf(lesson(1)));
  });
});

test('Undo is always at hand and Restart unless a piece is chosen, but never in a first-edition daily', () => {
  const moved = played(lesson(4), 'd4 d1');
  const lost = played(moved, 'trigger b2');

  for (const [state, focus] of [
    [moved, ''],
    [moved, 'b2'],
    [lost, ''],
  ]) {
    expect(labelsOf(screenOf(state, { focus }))).toEqual(
      expect.arrayContaining(focus ? ['Undo'] : ['Undo', 'Restart']),
    );
    const daily = labelsOf(
      screenOf(state, { focus, allowed: { help: false, undo: false }, newcomer: true }),
    );
    expect(daily.filter((label) => /Undo|Restart|Hint|lesson/.test(label))).toEqual([]);
  }
});

test.each([
  [[], false, 'No hints, no undo.'],
  [[], true, 'You had help with this board.'],
  [['e4 a1', 'undo'], true, 'You used undo.'],
])('the end screen owns up to help: %j, hinted %s', (moves, hinted, t) => {
  const { body } = screenOf(solved(played(lesson(1), ...moves)), { assisted: hinted });

  expect(body).toContain(`1 move, par 1: on par!\n${t}`);
});

test('the par solution opens only once the game has ended, and has a page a step', () => {
  const lost = played(lesson(4), 'trigger b2');
  const ephemeralPage = (state, topic) => shikon.view.ephemeralPage(state, topic, viewing());

  expect(ephemeralPage(lesson(4), 'par 0')).toBeUndefined();
  expect(ephemeralPage(played(lost, 'undo'), 'par 0')).toBeUndefined();
  expect(range(6).map((page) => ephemeralPage(lost, `par ${page}`)?.body.split('\n')[0])).toEqual([
    '**Step 1 of 4:** Move 🔥 Courage soul from C2 to E4.',
    '**Step 2 of 4:** Move 🔥 Courage soul from B3 to E3.',
    '**Step 3 of 4:** Trigger 🦁 Courage Lv 1 on B2.',
    '**Step 4 of 4:** Trigger 🦁 Courage Lv 1 on E3.',
    '**The realm is pure.**',
    undefined,
  ]);
});
