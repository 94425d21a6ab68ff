import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { dayOf, daysAfter, endOfDay, hourOfDay } from '../../../src/sessions/records/days.ts';
import { saveServer } from '../../../src/sessions/records/servers.ts';
import { ALICE, finish, OTHER_SERVER, SERVER, startTestBot } from '../../support/bot.ts';
import { daily, HOUR, MINUTE, playDaily } from '../daily-post/support.ts';

const SEOUL_MIDNIGHT = Date.parse('2026-12-23T15:00Z');

async function inSeoul() {
  const table = await startTestBot();
  const moveTo = (zone) => saveServer(table.bot.services.db, { guild: SERVER, zone, locale: 'ko' });
  moveTo('Asia/Seoul');
  return { ...table, moveTo, dayOf: async (user) => table.stored(await daily(user)).session.day };
}

test("the daily turns at the server's midnight, and in a DM at that of the zone last played in", async () => {
  const { alice, discord, clock, dayOf } = await inSeoul();
  const [alone, inUtc] = [{}, { guildId: OTHER_SERVER }].map((where) => discord.user(ALICE, where));
  clock.time = SEOUL_MIDNIGHT - 1;
  expect(await dayOf(alice)).toBe('2026-12-23');
  clock.time++;
  expect([await dayOf(alone), await dayOf(inUtc)]).toEqual(['2026-12-24', '2026-12-23']);
  await inUtc.command('bargain');
  expect(await dayOf(alone)).toBe('2026-12-23');
});

test('no change of zone or of the clock gives a second try at a date', async () => {
  const { alice, clock, moveTo, stored, rows } = await inSeoul();
  const { id } = stored(await playDaily(alice)).session;
  const again = async (user) => stored(await daily(user)).session;
  clock.time = SEOUL_MIDNIGHT + 2 * HOUR;
  const tomorrows = await again(alice);
  moveTo('America/Los_Angeles');
  expect(await again(alice)).toMatchObject({ id, status: 'ended' });
  clock.time += 24 * HOUR;
  expect((await again(alice)).id).toBe(tomorrows.id);
  clock.time -= 24 * HOUR;
  expect((await again(alice)).id).toBe(id);
  expect(rows('select id from sessions')).toHaveLength(2);
});

test('a try keeps the hour of grace of the zone that it began in, and leads to its own leaderboard', async () => {
  const { alice, bob, clock, moveTo, stored } = await inSeoul();
  const [hers, his] = [await daily(alice), await daily(bob)];
  moveTo('Pacific/Kiritimati');
  clock.time = SEOUL_MIDNIGHT + HOUR;
  const end = await finish(alice, hers, /^Defend/);
  clock.time += MINUTE;
  expect(stored(await finish(bob, his, /^Defend/)).session.late).toBe(true);
  expect(textOf((await alice.press(end, 'Leaderboard')).message)).toMatch(
    /23 December[^]*🥇 \*\*Alice/,
  );
});

test('two copies of the bot deal different dailies, unless they share DAILY_SECRET', async () => {
  const copies = [await startTestBot(), await startTestBot()];
  const seeds = async (game) =>
    new Set(
      await Promise.all(
        copies.map(
          async ({ alice, stored }) =>
            stored((await alice.command('daily', { game })).message).session.setup.seed,
        ),
      ),
    );
  for (const copy of copies) await copy.restart({ dailySecret: undefined });
  expect((await seeds('ishmael')).size).toBe(2);
  for (const copy of copies) await copy.restart({ dailySecret: 'white whale' });
  expect((await seeds('bargain')).size).toBe(1);
});

// These change their clocks at or next to midnight, or by an odd amount.
test.each([
  ['America/Havana', ['2027-03-14', '2027-11-07']],
  ['America/Santiago', ['2027-04-03', '2027-09-05']],
  ['America/Nuuk', ['2027-03-27', '2027-10-30']],
  ['Australia/Lord_Howe', ['2027-04-04', '2027-10-03']],
])(
  'in %s a day ends as the next begins, and each of its hours comes within it',
  (zone, changes) => {
    for (const day of changes.flatMap((each) => [-1, 0, 1].map((by) => daysAfter(each, by)))) {
      const end = endOfDay(day, zone);
      expect([dayOf(end - 1, zone), dayOf(end, zone)]).toEqual([day, daysAfter(day, 1)]);
      expect(new Set(range(24).map((hour) => dayOf(hourOfDay(day, hour, zone), zone)))).toEqual(
        new Set([day]),
      );
    }
  },
);
