import { expect, test, vi } from 'vitest';
import { startBot } from '../../../src/app/bot.ts';
import { createLog } from '../../../src/app/logger.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, codeOf, finish, SERVER, startTestBot } from '../../support/bot.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CHANNEL = '77';
const POSTING = /^POST \/channels/;

async function managed() {
  const table = await startTestBot();
  const server = table.discord.server(SERVER);
  server.setChannel(CHANNEL);
  const admin = table.discord.user(
    { id: '100', name: 'Ahab', permissions: ['ManageGuild'] },
    { guildId: SERVER },
  );
  const after = async (ms) => {
    table.clock.time += ms;
    await table.current().jobs.posts.wake();
    return table.discord.posts();
  };
  const setup = async (options) => textOf((await admin.command('setup', options)).message);
  return { ...table, server, admin, after, setup };
}

test('/setup is for managers, even where a server opens it to all', async () => {
  const { alice, server, discord } = await managed();
  expect(alice.commands().map(({ name }) => name)).not.toContain('setup');
  expect(
    discord
      .user(ALICE, {})
      .commands()
      .map(({ name }) => name),
  ).not.toContain('setup');
  server.openCommands = ['setup'];
  expect(textOf((await alice.command('setup', { hour: 1 })).message)).toContain(
    'Only a member with Manage Server',
  );
});

test('it shows the settings, keeps what is not given, and refuses bad input whole', async () => {
  const { setup, admin, alice } = await managed();
  expect(await setup()).toContain('The daily post is off');
  await setup({ channel: CHANNEL, hour: 23, timezone: ' new york ', bargain: false });
  expect(await setup({ private: true })).toMatch(
    /<#77> at 23:00, `America\/New_York`. Today's is still to come.\nGames in the post: Ishmael and Ichirei Shikon\nNew games: private/,
  );
  const before = await setup();
  expect(await setup({ hour: 2, timezone: 'BST' })).toContain('do not know that time zone');
  expect(await setup({ ishmael: false, shikon: false })).toContain('at least one game');
  expect(await setup({ off: true, hour: 3 })).toContain('one or the other');
  expect(await setup()).toBe(before);
  expect(await admin.autocomplete('setup', 'timezone', 'seo')).toEqual([
    { name: 'Asia/Seoul', value: 'Asia/Seoul' },
  ]);
  expect(isPrivate((await alice.command('bargain')).message)).toBe(true);
  expect(isPrivate((await alice.command('bargain', { private: false })).message)).toBe(false);
  expect(await setup({ off: true })).toContain('is off');
});

test.each([
  [['ViewChannel'], '**View Channel**'],
  [['SendMessages', 'EmbedLinks'], '**Send Messages** and **Embed Links**'],
])('without %j it names what is missing and how to grant it', async (deny, named) => {
  const { setup, server, rows } = await managed();
  server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, deny }] });
  expect(await setup({ channel: CHANNEL, hour: 0 })).toMatch(
    new RegExp(`lack ${named.replaceAll('*', '\\*')} there[^]*permissions=84992`),
  );
  expect(rows('select * from servers')).toEqual([]);
});

test('each post has the podium, streaks, Play buttons and a poll, whose split the next one shows', async () => {
  const { setup, after, alice, bob, discord } = await managed();
  discord.server(SERVER).setMember({ ...ALICE, nick: '@everyone' });
  await setup({ channel: CHANNEL, hour: 9 });
  const [first] = await after(0);
  const daily = async (post) => finish(alice, (await alice.press(post, 'Ishmael')).message);
  await daily(first);

  const [, second] = await after(DAY);
  await daily(second);
  await alice.press(second, /^First/);
  for (const user of [alice, bob]) {
    const { message } = await user.press(second, 'Defend');
    expect([isPrivate(message), textOf(message)]).toEqual([
      true,
      expect.stringContaining('You voted for **Defend**'),
    ]);
  }
  expect(discord.message(second.id)).toBe(second);

  const [, , third] = await after(DAY);
  expect(textOf(third)).toMatch(
    /Dailies · 25 December 2026[^]*🥇 \*\*\\@everyone\*\* · \d+ hits?.*\n🔥 .* 2 days/,
  );
  expect(textOf(third)).toMatch(
    /last position: 2 votes[^]*100% \S+ \**Defend[^]*Best: [^]*Position of the day/,
  );
  expect(textOf((await bob.press(second, 'Defend')).message)).toContain('has closed');
});

test('there is one post a day across restarts and two processes, and no backlog', async () => {
  const { setup, after, restart, discord, path, clock } = await managed();
  await setup({ channel: CHANNEL, hour: 13 });
  expect(await after(59 * MINUTE)).toHaveLength(0);
  const other = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    db: openDatabase(path),
    log: createLog(undefined, 'error'),
    now: () => clock.time,
  });
  await Promise.all([after(MINUTE), other.jobs.posts.wake()]);
  await other.stop();
  await restart();
  expect(await after(10 * HOUR)).toHaveLength(1);
  expect(discord.botCalls.filter(({ call }) => POSTING.test(call))).toHaveLength(1);

  clock.time += 5 * DAY;
  await restart();
  await vi.waitFor(() => expect(discord.posts()).toHaveLength(2));
  expect(await after(MINUTE)).toHaveLength(2);
});

test.each([
  [true, MINUTE],
  [true, 3 * HOUR],
  [false, 3 * HOUR],
])(
  'a post whose answer was lost (it arrived: %s) is there once, %i ms later',
  async (applied, later) => {
    const { setup, after, discord, restart, takeErrors } = await managed();
    discord.failNext({ on: POSTING, status: 502, applied, times: 4 });
    await setup({ channel: CHANNEL, hour: 0 });
    await after(0);
    expect(takeErrors()).toHaveLength(1);
    await restart();
    expect(await after(later)).toHaveLength(1);
    expect(await setup()).toContain("Today's has been made");
  },
);

test.each([
  [(server) => server.deleteChannel(CHANNEL), 'its channel was deleted'],
  [
    (server) => server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, deny: ['EmbedLinks'] }] }),
    'lost the permission',
  ],
  [(server) => server.removeBot(), 'removed from the server'],
])('a channel that is lost costs one failing call, and /setup says why (%#)', async (lose, why) => {
  const { setup, after, discord, server, takeErrors } = await managed();
  await setup({ channel: CHANNEL, hour: 13 });
  lose(server);
  for (const wait of [HOUR, HOUR, DAY, DAY]) await after(wait);
  expect(discord.botCalls.filter(({ status }) => status >= 400)).toHaveLength(1);
  expect(takeErrors()).toHaveLength(1);

  server.addBot();
  expect(await setup()).toContain(why);
  await setup({ channel: SERVER });
  expect(await after(0)).toHaveLength(1);
});

test('with DAILY_SECRET the daily is another game, whose code still replays once its day is over', async () => {
  const [open, secret] = [await startTestBot(), await startTestBot()];
  await secret.restart({ dailySecret: 'white whale' });
  const codes = [];
  for (const { alice } of [open, secret])
    codes.push(codeOf((await alice.command('daily', { game: 'bargain' })).message));
  expect(codes[0]).toMatch(/^BAR2-0-DAILY-2026-12-23-\w{4}$/);
  expect(codes[1]).toMatch(/^BAR2-0-DAILY-2026-12-23-KEY-\w{12}-\w{4}$/);
  expect(textOf((await open.bob.command('play', { code: codes[1] })).message)).toContain(
    'opens for practice once that day is over',
  );
  open.clock.time += DAY;
  expect(codeOf((await open.bob.command('play', { code: codes[1] })).message)).toBe(codes[1]);
});
