import { expect, test } from 'vitest';
import { startBot } from '../../../src/app/bot.ts';
import { createLog } from '../../../src/app/logger.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { failureText } from '../../../src/discord/posting-failures.ts';
import { catalogue } from '../../../src/i18n/bot-catalogue.ts';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, NOON, OTHER_SERVER, SERVER } from '../../support/bot.ts';
import { CHANNEL, DAY, HOUR, MINUTE, playDaily, posting, POSTING, titles } from './support.ts';

const why = ({ failed }) => failureText(catalogue.in('en'), failed.failure, failed.channel);

test('there is one post a day across restarts and two processes, and no backlog', async () => {
  const { after, restart, discord, path, clock, calls } = await posting({ hour: 13 });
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
  expect(calls(POSTING)).toHaveLength(1);
  expect(titles(await after(5 * DAY))).toEqual(['23 December 2026', '28 December 2026']);
});

test.each([365, -365])(
  'a round with the clock %i days out costs no post and repeats none',
  async (days) => {
    const { after, report } = await posting();
    await after(0);
    await after(days * DAY);
    expect(await after(-days * DAY)).toHaveLength(2);
    expect(report().nextAt).toBe(NOON + 12 * HOUR);
    expect(titles(await after(DAY)).at(-1)).toBe('24 December 2026');
  },
);

test('a post cut off while the clock was a year ahead holds up no other', async () => {
  const { after, discord, takeErrors } = await posting();
  discord.failNext({ on: POSTING, status: 502, times: 4 });
  await after(365 * DAY);
  expect(takeErrors()).toHaveLength(1);
  expect(titles(await after(-365 * DAY))).toEqual(['23 December 2026']);
});

test('no change of zone repeats a date, or posts one after its successor', async () => {
  const { after, set } = await posting({ zone: 'Pacific/Kiritimati' });
  await after(0);
  set({ zone: 'America/Los_Angeles' });
  await after(0);
  await after(DAY);
  set({ zone: 'Asia/Seoul' });
  await after(0);
  expect(titles(await after(3 * HOUR))).toEqual(['24 December 2026', '25 December 2026']);
});

test.each([
  [true, MINUTE],
  [true, 3 * HOUR],
  [false, 3 * HOUR],
])(
  'a post whose answer was lost (it arrived: %s) is there once, %i ms later',
  async (applied, later) => {
    let time = NOON;
    const { after, discord, restart, takeErrors, report } = await posting({}, { now: () => time });
    discord.failNext({ on: POSTING, status: 502, applied, times: 4 });
    await after(0);
    expect(takeErrors()).toHaveLength(1);
    await restart();
    time += later;
    const posts = await after(later);
    expect(posts.map(({ id }) => id)).toEqual([report().last.message]);
  },
);

test('a doubtful post is skipped where the history cannot be read, and a vote proves that it arrived', async () => {
  const { after, discord, deny, takeErrors, report, calls, bob } = await posting();
  deny('ReadMessageHistory');
  discord.failNext({ on: POSTING, status: 502, applied: true, times: 4 });
  await after(0);
  const sent = calls(POSTING).length;
  const [post] = await after(3 * HOUR);
  expect([calls(POSTING).length, takeErrors().length]).toEqual([sent, 2]);
  expect(why(report())).toContain('Read Message History');

  await bob.press(post, 'Defend');
  expect(report()).toMatchObject({ last: { message: post.id }, failed: undefined });
  expect(textOf((await after(DAY))[1])).toContain('1 vote for **Defend**');
});

test.each([true, false])(
  'a post cut off yesterday (it arrived: %s) is answered only if it arrived',
  async (applied) => {
    const { after, discord, takeErrors } = await posting();
    discord.failNext({ on: POSTING, status: 502, applied, times: 4 });
    await after(0);
    takeErrors();
    const posts = await after(DAY);
    expect(posts).toHaveLength(applied ? 2 : 1);
    expect(textOf(posts.at(-1)).includes('Answer to the position of 23 December')).toBe(applied);
  },
);

test('a name that AutoMod blocks costs the post its names, and nothing else', async () => {
  const { after, server, alice, report } = await posting();
  server.setMember({ ...ALICE, nick: 'Scunthorpe' });
  await alice.press((await after(0))[0], 'Defend');
  await playDaily(alice);
  server.blockedWords = /Scunthorpe/;
  const [, post] = await after(DAY);
  expect(textOf(post)).toMatch(/🥇 \d+ hits?[^]*1 vote for/);
  expect(report().last).toMatchObject({ message: post.id, named: false });
});

test('a post that AutoMod blocks outright is tried once, and its poll stays open', async () => {
  const { after, server, alice, bob, report, takeErrors, calls } = await posting();
  const [first] = await after(0);
  await alice.press(first, 'Defend');
  server.blockedWords = /Dailies/;
  await after(DAY);
  await after(HOUR);
  expect([calls(POSTING).length, takeErrors().length]).toEqual([3, 1]);
  expect([report().last.message, why(report())]).toEqual([
    first.id,
    expect.stringContaining('AutoMod'),
  ]);

  await bob.press(first, 'Defend');
  server.blockedWords = undefined;
  expect(textOf((await after(DAY))[1])).toMatch(/position of 23 December[^]*2 votes for/);
});

test("one channel's long rate limit holds up no other, in that round or the next", async () => {
  const { after, discord, set, takeErrors, calls } = await posting();
  const channels = async (ms) => (await after(ms)).map(({ channel_id }) => channel_id);
  discord.server('9003').addBot();
  set({ channel: OTHER_SERVER }, OTHER_SERVER);
  set({ channel: '9003', hour: 13 }, '9003');
  const limited = new RegExp(`^POST /channels/${CHANNEL}/`);
  discord.failNext({ on: limited, status: 429, retryAfter: 7200 });
  expect(await channels(0)).toEqual([OTHER_SERVER]);
  expect(await channels(HOUR)).toEqual([OTHER_SERVER, '9003']);
  expect(calls(limited)).toHaveLength(1);
  expect(takeErrors()).toMatchObject([{ msg: 'Rate limited' }]);
});

test.each([
  ['ViewChannel', 'View Channel'],
  ['SendMessages', 'Send Messages'],
  ['EmbedLinks', 'Embed Links'],
])('without %s nothing is sent, and the post follows the permission back', async (lost, name) => {
  const { after, deny, report, takeErrors, calls } = await posting();
  deny(lost);
  for (const wait of [0, HOUR, HOUR]) await after(wait);
  expect([calls(/\/channels/), takeErrors().length]).toEqual([[], 1]);
  expect(why(report())).toContain(`I lack **${name}** in <#${CHANNEL}>`);
  deny();
  expect(await after(0)).toHaveLength(1);
  expect(report().failed).toBeUndefined();
});

test('embeds that Discord drops in silence are noticed, and the bare buttons are taken away', async () => {
  // The permission goes while the post is on its way.
  const onPayload = ({ path }) => path.startsWith('/channels') && deny('EmbedLinks');
  const { after, deny, report, takeErrors } = await posting({}, { onPayload });
  expect(await after(0)).toEqual([]);
  expect([why(report()), takeErrors().length]).toEqual([expect.stringContaining('dropped'), 1]);
});

test('a thread takes Send Messages in Threads, and a post opens an archived one', async () => {
  const { after, server, deny, set, report, takeErrors, restart } = await posting({
    channel: null,
  });
  server.setChannel('78', { type: 'thread', parentId: CHANNEL, archived: true });
  deny('SendMessagesInThreads');
  await restart();
  set({ channel: '78' });
  expect(await after(0)).toEqual([]);
  expect([why(report()), takeErrors().length]).toEqual([
    expect.stringContaining('Send Messages in Threads'),
    1,
  ]);
  deny('SendMessages');
  expect(await after(0)).toMatchObject([{ channel_id: '78' }]);

  server.setChannel('78', { type: 'thread', parentId: CHANNEL, archived: true, locked: true });
  await after(DAY);
  expect([why(report()), takeErrors().length]).toEqual([expect.stringContaining('is locked'), 1]);
});

test('a deleted channel costs one call a day, and a new one gets the post at once', async () => {
  const { after, server, set, report, takeErrors, calls } = await posting();
  server.deleteChannel(CHANNEL);
  for (const wait of [0, HOUR, DAY, HOUR]) await after(wait);
  expect([calls(/\/channels/).length, takeErrors().length]).toEqual([2, 2]);
  expect(why(report())).toContain('deleted');
  set({ channel: SERVER });
  expect(await after(0)).toHaveLength(1);
});

test.each([
  ['an outage', (server, here) => (server.available = here)],
  ['a removal', (server, here) => (here ? server.addBot() : server.removeBot())],
])('nothing is tried during %s, and posts go on after it', async (_, present) => {
  const { after, server, calls } = await posting();
  present(server, false);
  await after(0);
  await after(DAY);
  expect(calls(/\/channels/)).toEqual([]);
  present(server, true);
  expect(titles(await after(0))).toEqual(['24 December 2026']);
});

test.each([
  [true, [], 1],
  [false, [], 0],
  [false, ['MentionEveryone'], 1],
])(
  'a role (mentionable: %s, the bot has %j) is pinged %i times',
  async (mentionable, allow, pings) => {
    const { after, server, discord } = await posting({ role: '55' });
    server.setRole('55', { name: 'Players', mentionable });
    server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, allow }] });
    const [post] = await after(0);
    expect(post.content).toBe(pings ? '<@&55>' : '');
    expect(discord.pings.splice(0)).toHaveLength(pings);
  },
);

test('a post whose tiles have been deleted goes out in Unicode', async () => {
  const { after, restart, current, discord, set, takeErrors } = await posting({ channel: null });
  await restart({ tiles: { pauseMs: 0 } });
  await current().tilesTried;
  for (const { id } of discord.emoji.list()) discord.emoji.delete(id);
  set({ channel: CHANNEL });
  const [post] = await after(0);
  expect(textOf(post)).toMatch(/Position of the day[^]*🛡️/u);
  takeErrors();
});
