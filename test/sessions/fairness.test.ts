import { expect, test } from 'vitest';
import { boardOf } from '../../bench/support/player.ts';
import { makeCustomId } from '../../src/discord/custom-id.ts';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { askCode, finish, giveUp, startTestBot } from '../support/bot.ts';

const BOARD = { seed: 'whale', difficulty: 'easy' };

test.each([
  ['the par solution', async (user, end) => user.press(end, 'See the par solution')],
  ['a replay', async (user, end) => user.press(end, 'Watch the replay')],
  ['an export', async (user) => user.press((await user.command('mydata')).message, 'Export')],
])(
  'after %s, a board of that game is assisted, whether open already or begun later',
  async (_, peek) => {
    const { alice, bob, stored } = await startTestBot();
    const start = async (user, options = BOARD) => (await user.command('shikon', options)).message;
    const [open, end] = [await start(alice), await giveUp(alice, await start(alice))];

    await peek(alice, end);

    const boards = [
      open,
      await start(alice),
      end,
      await start(bob),
      await start(alice, { ...BOARD, seed: 'other' }),
    ];
    expect(boards.map((board) => stored(board).session.assisted)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  },
);

test("a friend's replay is help with that seed, whatever the terms", async () => {
  const { alice, bob, stored } = await startTestBot();
  const end = await finish(
    alice,
    (await alice.command('ishmael', { seed: 'whale', turns: 2 })).message,
  );
  await bob.press((await bob.press(end, 'Watch the replay')).message, 'Watch the replay');
  expect(
    stored((await bob.command('ishmael', { seed: 'whale', turns: 3, ego: 1 })).message).session
      .assisted,
  ).toBe(true);
});

test("asking /coach about one's own board is a hint, and about another position is not", async () => {
  const { alice, stored } = await startTestBot();
  const { message } = await alice.command('ishmael', { seed: 'whale', ego: 2 });
  const {
    suit,
    offer: [first, second],
  } = stored(message).state.position;
  const asked = { first, second, potency: 0, count: 3 };
  await alice.command('coach', { ...asked, suit: suit === 'red' ? 'blue' : 'red' });
  expect(stored(message).session.assisted).toBe(false);
  await alice.command('coach', { ...asked, suit });
  expect(stored(message).session.assisted).toBe(true);
});

test('a battle with the tutor on is not flawless', async () => {
  const { alice, rows } = await startTestBot();
  const end = await finish(
    alice,
    (await alice.command('ishmael', { coach: 'tutor', turns: 2 })).message,
    /^EGO/,
  );
  expect(textOf(end)).not.toContain('flawless');
  expect(rows('select games, wins from tallies')).toEqual([{ games: 1, wins: 0 }]);
});

test('a second board of a code says that it does not count, and so does a switch of code', async () => {
  const { alice } = await startTestBot();
  const start = async () => (await alice.command('ishmael', { seed: 'whale' })).message;
  const [first, second] = [await start(), await start()];
  expect(textOf((await alice.press(first, /^Defend/)).message)).not.toContain('not ranked');
  expect(textOf((await alice.press(second, /^Defend/)).message)).toContain(
    'played this game before',
  );
  const third = await start();
  expect(textOf(third)).toContain('played this game before');

  const switching = { ...boardOf(third), action: 'switch', text: 'ego=1&rules=limbus' };
  const { message: switched } = await alice.pressId(third, makeCustomId(switching, 0));
  expect(textOf(switched)).toContain('ranked apart');
  expect(await askCode(alice, switched)).not.toBe(await askCode(alice, first));
});

test('giving up earns no medal', async () => {
  const { alice } = await startTestBot();
  const { message: card } = await alice.press(
    await giveUp(alice, (await alice.command('daily', { game: 'bargain' })).message),
    'Share my result',
  );
  for (const { message } of [
    await alice.press(card, 'Results'),
    await alice.command('leaderboard', { game: 'bargain' }),
  ]) {
    expect(textOf(message)).toMatch(/🏳️ \*\*Alice/u);
    expect(textOf(message)).not.toContain('🥇');
  }
});

test('a date that never was is an ordinary seed, and a seed is the same however it arrives', async () => {
  const { alice } = await startTestBot();
  const code = async (seed) => askCode(alice, (await alice.command('bargain', { seed })).message);
  expect(await code('daily 2026 99 99')).toContain('DAILY-2026-99-99');
  expect(await code('bar-2024-new-year')).toMatch(/^BAR/);
  expect(await code('Seed: ||Ahab’s leg—2||')).toBe(await code("ahab's leg--2"));
});
