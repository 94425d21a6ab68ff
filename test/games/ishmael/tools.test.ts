import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { readDeck } from '../../../src/games/ishmael/coach/deck-text.ts';
import { bestMove, rate, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { obviousMove } from '../../../src/games/ishmael/coach/strategy.ts';
import { findPuzzle, pickTheme, topicOf } from '../../../src/games/ishmael/drills/puzzles.ts';
import { report } from '../../../src/games/ishmael/drills/report.ts';
import { themeOf, THEMES } from '../../../src/games/ishmael/drills/themes.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { actionOf, finished, hint, plain, position, t, worstMove } from './support.ts';

const [drill, coach] = ishmael.extras.tools;
const { read, noteEnded } = ishmael.extras.playerData;
const blank = read(undefined);
const context = (playerData, seed) => ({ ...plain, playerData, seed });

/** A player at /drill, whose notebook is kept as the bot keeps it. */
function driller(playerData = blank, options = {}) {
  let calls = 0;
  const take = (answer) => {
    player.playerData = JSON.parse(JSON.stringify(answer.playerData ?? player.playerData));
    return (player.screen = answer.screen);
  };
  const player = {
    playerData,
    book: () => player.playerData[options.rules ?? 'simple'],
    open: () => take(drill.open(options, context(player.playerData, `call ${calls++}`))),
    press: (action) => take(drill.press(action, context(player.playerData, `call ${calls++}`))),
    position: () => unpack(player.book().drill.position),
    button: (choose) =>
      player.screen.rows
        .flat()
        .find(({ action }) => action.press.endsWith(choose(player.position()))).action.press,
    answer: (choose) => player.press(player.button(choose)),
    next: () => player.press(actionOf(player.screen, 'Next').press),
  };
  player.open();
  return player;
}

describe('/drill', () => {
  const puzzles = (theme, ruled = {}) =>
    range(60).map((i) => findPuzzle(ruled, theme ?? THEMES[i % 2], stream(`puzzle ${i}`)));
  const share = (items, fits) => items.filter(fits).length / items.length;

  test('deals clear positions with a budget, where the obvious move is often wrong', () => {
    const dealt = puzzles();
    const traps = share(dealt, (each) => !ratingOf(each, obviousMove(each)).correct);
    expect(traps).toBeGreaterThan(0.5);
    expect(traps).toBeLessThan(0.8);
    for (const each of dealt) {
      expect(each.ego).not.toBeNull();
      const costs = rate(each).flatMap(({ correct, cost }) => (correct ? [] : [cost]));
      expect(costs).not.toEqual([]);
      expect(Math.min(...costs)).toBeGreaterThanOrEqual(0.15);
    }
  });

  test.each(THEMES)('finds positions about %s, and leans to it when it is missed', (theme) => {
    expect(
      share(puzzles(theme, { rules: 'limbus' }), (each) => topicOf(each) === theme),
    ).toBeGreaterThan(0.9);
    const picks = range(200).map((i) =>
      pickTheme({ ...blank.simple.misses, [theme]: 8 }, stream(`pick ${i}`)),
    );
    expect(share(picks, (each) => each === theme)).toBeGreaterThan(0.5);
  });

  test.each([
    ['defend', { suit: 'blue', ego: 0, deck: [2, 1, 1] }, 'first'],
    ['ego', { suit: 'blue', ego: null }, 'first'],
    ['match', { ego: 0 }, 'second'],
  ])('knows a mistake about %s', (theme, changes, wrong) => {
    expect(themeOf(position(changes), wrong)).toBe(theme);
  });

  test('keeps the two rules apart, and stays on a theme that was asked for', () => {
    const player = driller(blank, { rules: 'limbus', theme: 'deck' });
    player.answer(bestMove);
    player.next();
    expect([player.position().rules, topicOf(player.position())]).toEqual(['limbus', 'deck']);
    expect([player.playerData.limbus.streak, player.playerData.simple]).toEqual([1, blank.simple]);
  });

  test('reports the loss for each decision by theme, with its trend and the weakest as a drill', () => {
    const battles = [
      [10, 100, 300, 0, 0],
      [10, 100, 100, 20, 0],
    ];
    const { fields, buttons } = report({ ...blank, limbus: { ...blank.limbus, battles } }, t);
    expect(fields[0].text.split('\n')).toEqual([
      'when to spend EGO: **0.200** ↓ improving',
      'when to Defend: **0.100** → level',
      'setting up a match: **0.010** ↑ slipping',
      'counting the deck: **0.000** → level',
    ]);
    expect(buttons.map(({ action }) => action.press)).toEqual(['limbus next ego']);
  });

  test('hides the answer, counts a streak, and ends it on a miss', () => {
    const player = driller();
    expect(player.screen.body).not.toMatch(/💡|costs/);
    player.answer(bestMove);
    player.next();
    expect(player.answer(bestMove).title).toBe('Drill · 2 in a row');
    player.next();
    expect(player.answer(worstMove).title).toBe('Drill · 0 in a row (best 2)');
    expect(Math.max(...Object.values(player.book().misses))).toBe(1);
  });

  test('a double click counts once, and cannot change an answer', () => {
    const player = driller();
    const [right, wrong] = [bestMove, worstMove].map(player.button);
    const screen = player.press(right);
    expect([player.press(right), player.press(wrong)]).toEqual([screen, screen]);
    expect(player.book()).toMatchObject({ streak: 1, due: [] });
  });

  test('an old message answers nothing, and an open position cannot be skipped', () => {
    const player = driller();
    const old = player.button(bestMove);
    player.press(old);
    player.next();
    const { playerData } = player;
    expect(player.press(old).body).toContain('did not count');
    player.press('next');
    player.open();
    fc.assert(
      fc.property(fc.string(), (text) => void player.press(text)),
      { seed: 1 },
    );
    expect(player.playerData).toEqual(playerData);
  });

  test("a battle's three costliest mistakes come back at widening gaps, and then retire", () => {
    const battle = finished('a', { ego: 1 }, worstMove);
    const missed = battle.mistakes.map(({ position }) => position);
    const player = driller(noteEnded(blank, battle, {}));
    expect(player.book().due.map(({ position }) => position)).toEqual(missed.slice(0, 3));
    expect(player.screen.body).toContain('You missed this one before');
    player.answer(worstMove);
    const seen = range(25).map(() => {
      player.next();
      player.answer(bestMove);
      return player.book().drill.position;
    });
    const [once, twice, ...more] = seen.flatMap((position, i) =>
      position === missed[0] ? [i] : [],
    );
    expect([once >= 3, twice - once > 8, more]).toEqual([true, true, []]);
    expect(player.book().due).toEqual([]);
  });

  test('the notebook stays small', () => {
    const battles = range(30).map((i) => finished(`full ${i}`, { ego: 2 }, worstMove));
    const player = driller(
      battles.reduce((playerData, battle) => noteEnded(playerData, battle, {}), blank),
    );
    for (let i = 0; i < 20; i++) {
      player.answer(worstMove);
      player.next();
    }
    expect(player.book().due).toHaveLength(40);
    expect(JSON.stringify(player.playerData).length).toBeLessThan(2500);
  });
});

describe('/coach', () => {
  const asked = { suit: 'yellow', first: 'S1', second: 'S1', potency: 0, count: 3 };
  const ask = (changes) => coach.open({ ...asked, ...changes }, context(blank, 'seed'));

  test('answers as Hint does, and assumes nothing when told everything', () => {
    const { screen } = ask({ streak: false, ego: '0', turns: 9, deck: '2 2 1' });
    const same = position({
      turns: 9,
      ego: 0,
      suit: 'yellow',
      offer: ['S1', 'S1'],
      deck: [2, 2, 1],
    });
    expect(screen.body).toBe(hint({ turns: 12, position: same, marks: '' }).body);
    expect(screen.body).toContain('**Defend** 8.18 hits · best');
  });

  test('says what it assumed', () => {
    const { body } = ask({ count: 2 }).screen;
    expect(body).toContain(
      'Assumed: no streak, 2 EGO left, 11 turns left and a deck just shuffled and dealt from.',
    );
    expect(body).toContain('Deck S1 S2 S2 S3');
    expect(ask({ count: 2, potency: 2 }).screen.body).toContain(
      'a streak (this Potency needs one)',
    );
    expect(ask({ ego: 'unlimited' }).screen.body).toContain('unlimited EGO');
    expect(ask({ first: 'S3', second: 'S3' }).screen.body).toContain('Deck S1 S1 S1 S2 S2');
  });

  test.each([
    [{ potency: 1 }, 'first turn of a cycle, so Potency must be 0'],
    [{ streak: true }, 'first turn of a cycle, so there is no streak'],
    [{ count: 2, potency: 3 }, 'at most 2'],
    [{ count: 2, potency: 0, streak: true }, 'at least 1'],
    [{ count: 1, potency: 4, streak: false }, 'there must be a streak'],
    [{ deck: '0 3 0' }, 'only 2 S2, so 3 cannot be left'],
    [{ deck: '2 0 0' }, 'only 3 S1, but this has 2 on offer and 2 undrawn'],
    [{ deck: '3 2 1' }, 'at most 5'],
    [{ deck: '@everyone **hi**' }, /^That deck could not be read[^@*]*$/],
  ])('refuses %o and names the cause', (changes, cause) => {
    expect(t(ask(changes).reason)).toMatch(cause);
  });

  test.each([
    '2 0 1',
    '2,0,1',
    ' [2, 0, 1] ',
    '201',
    '2/0/1',
    '2-0-1',
    '２　０　１',
    '"S1 S1 S3"',
    's3,s1,s1',
    'S1S1S3',
    'S3, 2 S1',
    'red red blue',
    '2x S1, 1x S3',
    '2 reds and blue',
    'S1 ×2, S3',
    'S1: 2, S2: 0, S3: 1',
    '🔺S1 🔺S1 🔷S3',
  ])('reads the deck %s', (text) => {
    expect(readDeck(text)).toEqual([2, 0, 1]);
  });

  test.each(['Empty', 'none', '0', '0 0 0'])('reads %s as an empty deck', (text) => {
    expect(readDeck(text)).toEqual([0, 0, 0]);
  });

  test.each(['2 1', '1 1 1 1', 'S4', 'S1 green', '-1 2 1', '10 2 1', 'S1 2 S3', '?'])(
    'cannot read %s',
    (text) => {
      expect(readDeck(text)).toBeUndefined();
    },
  );

  test.each([
    { suit: 'Susuki Grass', first: 'red', second: ' tsuru giri', streak: 'No', ego: 'NONE' },
    { suit: 'ＹＥＬＬＯＷ', first: 'S1 Red', second: 'skill 1', streak: false, ego: '０' },
    { suit: '"s2"', first: '1', second: 'S1 Tsuru-giri (Red)', streak: 'false', ego: '0 EGO' },
  ])('reads %o as a player means it', (typed) => {
    const clean = ask({ streak: 'no', ego: '0', deck: '1 2 1' }).screen;
    expect(clean.body).toContain('0 EGO');
    expect(
      ask({ ...typed, deck: 'Tsuru-giri, 2 Susuki Misdirection and sakura-sen' }).screen,
    ).toEqual(clean);
  });

  test.each([
    { first: 'green' },
    { first: 'S1 S2' },
    { streak: 'maybe' },
    { ego: '-1' },
    { ego: '12' },
    { suit: '?' },
  ])('names what %o can be', (typed) => {
    expect(t(ask(typed).reason)).toMatch(
      new RegExp(`^\`${Object.keys(typed)}\` could not be read. It can be`),
    );
  });

  test('answers a position that only the limbus rules have', () => {
    expect(ask({ rules: 'limbus', potency: 5, count: 0, turns: 1 }).screen.body).toContain(
      '4.75 hits · best',
    );
    expect(t(ask({ potency: 2, count: 0 }).reason)).toContain('Count 0 would already');
  });

  test('no deck text makes it throw', () => {
    const pieces = fc.constantFrom('s', '1', '2', '9', ' ', 'x', 'red', ',', '-');
    const typed = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: pieces }));
    fc.assert(
      fc.property(typed, (deck) => typeof ask({ deck }).ok === 'boolean'),
      { seed: 1, numRuns: 300 },
    );
  });
});
