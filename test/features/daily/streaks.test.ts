import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { saveServer } from '../../../src/sessions/records/servers.ts';
import { ALICE, finish, NOON, OTHER_SERVER, SERVER, startTestBot } from '../../support/bot.ts';
import { daily, DAY, HOUR, playDaily } from '../daily-post/support.ts';

async function streaking() {
  const table = await startTestBot();
  const { alice, clock, bot } = table;
  return {
    ...table,
    moveTo: (zone, guild = SERVER) => saveServer(bot.services.db, { guild, zone, locale: 'en-GB' }),
    /** A day for each character: `x` is played and `-` is missed. It ends on the last of them. */
    async live(days) {
      clock.time -= DAY;
      for (const day of days) {
        clock.time += DAY;
        if (day === 'x') await playDaily(alice);
      }
    },
    /** The streak and the longest, as `/stats` has them. */
    async streak(user = alice) {
      const text = textOf((await user.command('stats', { game: 'ishmael' })).message);
      return /(\d+) days?\*\* now, and (\d+)/.exec(text).slice(1).map(Number);
    },
  };
}

test.each([
  ['xx-', [2, 2]],
  ['xx--', [2, 2]],
  ['xx---', [0, 2]],
  ['xx-x', [3, 3]],
  ['xx--x', [1, 2]],
  ['x-x--', [0, 2]],
  ['x-xxxxx-x', [1, 6]],
  ['x-xxxxxx-x', [8, 8]],
])('a streak forgives one missed day in seven: %s', async (days, expected) => {
  const { live, streak } = await streaking();
  await live(days);
  expect(await streak()).toEqual(expected);
});

test('a date that ends after its successor gives the forgiven day back', async () => {
  const { alice, clock, live, streak } = await streaking();
  await live('x-');
  const late = await daily(alice);
  clock.time += 12 * HOUR;
  await playDaily(alice);
  await finish(alice, late, /^Defend/);
  clock.time += DAY;
  await live('-x');
  expect(await streak()).toEqual([4, 4]);
});

test('dates played out of order, in two zones, are one streak', async () => {
  const { alice, discord, moveTo, live, streak, stored, clock } = await streaking();
  moveTo('Pacific/Kiritimati', OTHER_SERVER);
  await live('x-x');
  clock.time += DAY;
  const east = discord.user(ALICE, { guildId: OTHER_SERVER });
  const ends = [await playDaily(east), await playDaily(alice)];
  expect(ends.map((end) => stored(end).session.day)).toEqual(['2026-12-27', '2026-12-26']);
  expect([await streak(), await streak(east)]).toEqual([
    [4, 4],
    [4, 4],
  ]);
});

test.each([
  ['Pacific/Pago_Pago', 'Pacific/Kiritimati'],
  ['America/Los_Angeles', 'Asia/Seoul'],
])('a date that a move from %s to %s skips is no missed day', async (from, to) => {
  const { alice, clock, moveTo, live, streak, stored } = await streaking();
  moveTo(from);
  clock.time = NOON + 12 * HOUR;
  await live('x-x');
  moveTo(to);
  clock.time += DAY;
  expect(await streak()).toEqual([2, 2]);
  expect(stored(await playDaily(alice)).session.day).toBe('2026-12-27');
  expect(await streak()).toEqual([3, 3]);
});

test('a move east excuses no date that ran its full length in the old zone', async () => {
  const { moveTo, live, streak } = await streaking();
  await live('x-x');
  moveTo('Europe/Athens');
  await live('--x');
  expect(await streak()).toEqual([1, 2]);
});

test("whoever comes every day keeps their streak, however often the server's zone changes", async () => {
  const { alice, clock, moveTo, streak, rows } = await streaking();
  clock.time += 8 * HOUR;
  for (const day of range(12)) {
    moveTo(day % 3 === 1 ? 'Asia/Seoul' : 'America/Los_Angeles');
    await playDaily(alice);
    clock.time += DAY;
  }
  const played = rows('select id from sessions').length;
  expect([played, await streak()]).toEqual([8, [8, 8]]);
});

test('going back and forth between two servers excuses one date, and no more', async () => {
  const { alice, discord, clock, moveTo, streak } = await streaking();
  moveTo('America/Los_Angeles');
  moveTo('Asia/Seoul', OTHER_SERVER);
  const east = discord.user(ALICE, { guildId: OTHER_SERVER });
  const lengths = [];
  clock.time += 8 * HOUR;
  // Two dates in every three: the first that is left out is excused, and the second forgiven.
  for (let trip = 0; trip < 3; trip++) {
    await playDaily(alice);
    clock.time += DAY;
    await playDaily(east);
    lengths.push((await streak(east))[0]);
    clock.time += 2 * DAY;
  }
  expect(lengths).toEqual([2, 4, 1]);
});

test.each([
  ['2027-03-11', 'x-xxx', 4],
  ['2027-11-04', 'x-xxx', 4],
  ['2027-03-11', 'x-x-x', 1],
])('summer time neither breaks nor saves a streak (from %s, %s)', async (day, days, length) => {
  const { clock, moveTo, live, streak } = await streaking();
  moveTo('America/New_York');
  clock.time = Date.parse(`${day}T17:00Z`);
  await live(days);
  expect((await streak())[0]).toBe(length);
});

test.each([365, -365])(
  'a daily played with the clock %i days out breaks no streak',
  async (days) => {
    const { alice, clock, live, streak } = await streaking();
    await live('xx');
    clock.time += days * DAY;
    await playDaily(alice);
    clock.time -= (days - 1) * DAY;
    expect(await streak()).toEqual([2, 2]);
    await playDaily(alice);
    expect(await streak()).toEqual([3, 3]);
  },
);

test('a stored streak is not shortened by a recount', async () => {
  const { live, streak, bot } = await streaking();
  await live('x');
  bot.services.db.$client.exec('update tallies set streak = 40, longest_streak = 50');
  await live('--x');
  expect(await streak()).toEqual([41, 50]);
});
