import { expect, test } from 'vitest';
import { bars } from '../../../src/db/schema/moderation.ts';
import { dailyPost } from '../../../src/features/daily-post/index.ts';
import { range } from '../../../src/engine/lists.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import {
  ALICE,
  BOB,
  deleteData,
  finish,
  giveUp,
  labels,
  made,
  OTHER_SERVER,
  SERVER,
} from '../../support/bot.ts';
import { CHANNEL, daily, DAY, HOUR, MINUTE, playDaily, posting, titles } from './support.ts';

const EDITING = /^PATCH \/channels/;
const podiums = ({ embeds }) =>
  embeds[0].fields.map(({ name, value }) => `${name}\n${value}`).join('\n');
const medals = (text) => text.split('\n').filter((line) => /^[🥇🥈🥉]/u.test(line));
const position = ({ embeds }) => embeds.at(-1).description;

test('an empty server is told of no empty podium and no empty vote', async () => {
  const { after } = await posting();
  const [first] = await after(0);
  const [, second] = await after(DAY);
  expect(first.embeds).toHaveLength(2);
  expect(podiums(second)).toBe('');
  expect(textOf(second)).not.toMatch(/Nobody played|0 votes|[▰▱]{5} \d+ vote/);
  expect(labels(second).slice(-3)).toEqual(
    ['Ishmael', 'Bargain', 'Shikon'].map((game) => `Play the ${game} daily`),
  );
});

test("Seoul's morning post means its own date in its title, its buttons, its podium and its streaks", async () => {
  const { after, alice, stored, server } = await posting({ zone: 'Asia/Seoul', hour: 8 });
  server.setMember({ ...ALICE, nick: '@everyone' });
  await after(0);
  for (const [wait, day] of [
    [11 * HOUR, '2026-12-24'],
    [DAY, '2026-12-25'],
  ]) {
    const { message } = await alice.press((await after(wait)).at(-1), /Ishmael daily/);
    expect(stored(message).session.day).toBe(day);
    await finish(alice, message, /^Defend/);
  }
  const posts = await after(DAY);
  expect(titles(posts).at(-1)).toBe('26 December 2026');
  expect(podiums(posts.at(-1))).toMatch(
    /^\S+ Ishmael yesterday: 1 player\n🥇 \*\*\\@everyone\*\* · \d+ hits?.*\n🔥 .*everyone\*\* \(2 days\)$/u,
  );
});

test("Los Angeles's evening post has the podium of the date before its own", async () => {
  const { after, alice } = await posting({ zone: 'America/Los_Angeles', hour: 17 });
  await playDaily(alice);
  const [first] = await after(13 * HOUR);
  const [, second] = await after(DAY);
  expect(titles([first, second])).toEqual(['23 December 2026', '24 December 2026']);
  expect([podiums(first), podiums(second)]).toEqual(['', expect.stringContaining('Alice')]);
});

test("an old post's Play says so and offers today's, and the way back to a try that was begun", async () => {
  const { after, alice, bob, stored, rows } = await posting();
  const [old] = await after(0);
  await alice.press((await alice.press(old, /Ishmael daily/)).message, /^Defend/);
  await after(12.5 * HOUR);

  const { message: offer } = await bob.press(old, /Ishmael daily/);
  expect([isPrivate(offer), offer.content, labels(offer)]).toEqual([
    true,
    'That button is for the daily of 23 December 2026. Here it is now 24 December 2026.',
    ["Play today's daily"],
  ]);
  expect(rows('select id from sessions')).toHaveLength(1);
  expect(stored((await bob.press(offer, /today/)).message).session.day).toBe('2026-12-24');

  const { message: hers } = await alice.press(old, /Ishmael daily/);
  const { message: board } = await alice.press(hers, 'Go on with 23 December 2026');
  expect(stored(board).session).toMatchObject({ day: '2026-12-23', revision: 1 });
});

test("a try that ends in the hour of grace reaches the midnight post, whose podium is the leaderboard's", async () => {
  const { after, alice, bob, calls, discord } = await posting();
  const crowd = range(5).map((i) =>
    discord.user({ id: `2${i}`, name: `Tied${i}` }, { guildId: SERVER }),
  );
  await alice.press((await after(0))[0], 'Defend');
  await giveUp(alice, await daily(alice));
  const boards = await Promise.all(crowd.map((user) => daily(user)));
  const [, before] = await after(12 * HOUR);
  expect(podiums(before)).toBe('');

  await after(59 * MINUTE);
  await Promise.all(crowd.map((user, i) => finish(user, boards[i], /^Defend/)));
  const [, post] = await after(2 * MINUTE);
  const { message: table } = await bob.command('leaderboard', {
    game: 'ishmael',
    period: 'yesterday',
  });
  expect(medals(podiums(post))).toEqual([
    ...medals(textOf(table)).slice(0, 3),
    expect.stringMatching(/2 more/),
  ]);
  expect(podiums(post)).not.toContain('Alice');
  expect([post.embeds.slice(1), post.components]).toEqual([
    before.embeds.slice(1),
    before.components,
  ]);
  await after(5 * HOUR);
  expect(calls(EDITING)).toHaveLength(1);
});

/** Alice and Bob have two days' streaks, and the post that names them is out. */
async function twoOnThePodium() {
  const table = await posting();
  for (let day = 0; day < 2; day++) {
    await Promise.all([table.alice, table.bob].map((user) => playDaily(user)));
    await table.after(DAY);
  }
  const latest = async (ms = 0) => podiums((await table.after(ms)).at(-1));
  expect(await latest(2 * MINUTE)).toMatch(/Alice[^]*Bob[^]*🔥.*Alice.*Bob/);
  return { ...table, latest };
}

test('a strike and a bar each leave the podium and the streaks, and come back when undone', async () => {
  const { discord, latest } = await twoOnThePodium();
  const before = await latest();
  const carol = discord.user(
    { id: '103', name: 'Carol', permissions: ['ManageMessages'] },
    { guildId: SERVER },
  );
  const pageOf = async ({ id }) => (await carol.command('mod', { member: id })).message;

  const { message: struck } = await carol.pick(await pageOf(ALICE), /24 December/);
  expect(await latest()).not.toContain('Alice');
  await carol.pick(struck, /24 December/);
  const { message: barred } = await carol.press(await pageOf(BOB), 'Bar this member');
  expect(await latest()).toMatch(
    /^.*1 player\n🥇 \*\*Alice.*\n🔥 Longest streaks: \*\*Alice\*\* \(2 days\)$/u,
  );
  await carol.press(barred, 'Lift the bar');
  expect(await latest()).toBe(before);
});

test('a member who deletes their data leaves the posts, once they can be edited', async () => {
  const { alice, deny, latest, after } = await twoOnThePodium();
  deny('EmbedLinks');
  await deleteData(alice);
  expect(await latest()).toContain('Alice');
  deny();
  expect((await after(0)).map(textOf).join()).not.toContain('Alice');
  expect(await latest()).toMatch(/Bob[^]*🔥.*Bob/);
});

test('a deleted post is asked for once, and one that could not be edited is tried again', async () => {
  const { alice, discord, latest, takeErrors, calls } = await twoOnThePodium();
  const [older, newer] = discord.posts();
  discord.failNext({ on: new RegExp(older.id), status: 404, code: 10008, times: 9 });
  discord.failNext({ on: new RegExp(newer.id), status: 400, code: 30046 });
  await deleteData(alice);
  expect([await latest(), takeErrors().length]).toEqual([expect.stringContaining('Alice'), 1]);
  expect(await latest(HOUR)).not.toContain('Alice');
  expect(calls(new RegExp(older.id))).toHaveLength(1);
});

test('someone who has left the server is on no podium and among no streaks', async () => {
  const { alice, bob, server, latest } = await twoOnThePodium();
  await Promise.all([alice, bob].map((user) => playDaily(user)));
  server.removeMember(ALICE.id);
  expect(await latest(DAY)).toMatch(
    /^.*1 player\n🥇 \*\*Bob.*\n🔥 Longest streaks: \*\*Bob\*\* \(3 days\)$/u,
  );
});

test('votes are private and can be changed, and the next post has them with the position and its answer', async () => {
  const { after, alice, bob, discord, rows } = await posting();
  const [first] = await after(0);
  await alice.press(first, /^First/);
  for (const user of [alice, bob]) {
    const { message } = await user.press(first, 'Defend');
    expect([isPrivate(message), textOf(message)]).toEqual([
      true,
      expect.stringContaining('You voted for **Defend**'),
    ]);
  }
  expect(discord.message(first.id)).toBe(first);

  const [, second] = await after(DAY);
  const [, answer] = second.embeds;
  expect(answer.title).toBe('Answer to the position of 23 December 2026');
  expect(answer.description.startsWith(position(first))).toBe(true);
  expect(answer.description.match(/\d+ votes? for .*/g)).toEqual([
    expect.stringContaining('2 votes for **Defend**'),
  ]);
  expect(position(second)).not.toBe(position(first));
  expect(textOf((await bob.press(first, 'Defend')).message)).toContain('has closed');
  expect(rows('select * from poll_votes')).toEqual([]);
});

test('exactly the positions that were asked are answered, as Ishmael leaves the post and returns', async () => {
  const { after, set } = await posting();
  await after(0);
  set({ without: ['ishmael'] });
  await after(DAY);
  await after(DAY);
  set({ without: [] });
  const posts = await after(DAY);
  expect(
    posts.map(({ embeds }) => embeds.slice(1).map(({ title }) => title.split(' ')[0])),
  ).toEqual([['Position'], ['Answer'], [], ['Position']]);
});

test('a day that has begun keeps its game and its poll when the secret changes', async () => {
  const { after, alice, bob, restart, stored, set } = await posting();
  const [first] = await after(0);
  const hers = stored(await daily(alice)).state;
  const voted = async (user) => (await user.press(first, /^First/)).message.content;
  const before = await voted(alice);

  await restart({ dailySecret: 'white whale' });
  expect([await voted(bob), stored(await daily(bob)).state]).toEqual([before, hers]);
  set({ channel: OTHER_SERVER }, OTHER_SERVER);
  expect(position((await after(0))[1])).toBe(position(first));
  const answer = (await after(DAY)).findLast(({ channel_id }) => channel_id === CHANNEL).embeds[1];
  expect(answer.description.startsWith(position(first))).toBe(true);
});

test('a barred member casts no vote, and one cast before the bar is not counted', async () => {
  const { after, alice, bob, bot } = await posting();
  const [first] = await after(0);
  for (const user of [alice, bob]) await user.press(first, 'Defend');
  bot.services.db.insert(bars).values({ guild: SERVER, player: BOB.id }).run();
  expect(textOf((await bob.press(first, /^First/)).message)).toMatch(/barred/);
  expect(textOf((await after(DAY))[1]).match(/\d+ votes? for/g)).toEqual(['1 vote for']);
});

test("erasing a server takes its posts and votes, and no other server's", async () => {
  const { after, set, discord, bot, rows } = await posting();
  set({ channel: OTHER_SERVER }, OTHER_SERVER);
  for (const post of await after(0))
    await discord
      .user(ALICE, { guildId: post.channel_id === CHANNEL ? SERVER : OTHER_SERVER })
      .press(post, 'Defend');
  dailyPost.eraseServer(bot.services, SERVER);
  expect(rows('select guild from daily_posts union all select guild from poll_votes')).toEqual(
    Array(2).fill({ guild: OTHER_SERVER }),
  );
});

test.each(['en', 'ko', 'ja'])(
  "the most crowded post is within Discord's limits in %s",
  async (language) => {
    const { after, discord, bot, stored } = await posting({ language });
    const sqlite = bot.services.db.$client;
    const crowd = range(6).map((i) =>
      discord.user({ id: `2${i}`, name: '_'.repeat(32) }, { guildId: SERVER }),
    );
    await after(0);
    for (const game of GAMES) {
      let board = await daily(crowd[0], game.id);
      // Shikon's daily ends only in a win.
      if (game.id === 'shikon')
        for (const move of game.simulation.strongLine(stored(board).session.setup))
          board = await made(crowd[0], board, move);
      await finish(crowd[0], board);
    }
    for (const user of crowd) await user.press(discord.posts()[0], /./);
    // Gold, silver and a tie of four for bronze, all with long streaks.
    for (const i of range(5))
      sqlite.exec(`
      insert into standings (player, guild, game, period, rank, tiebreak, dailies, summary)
        select '2${i + 1}', guild, game, period, rank + ${Math.min(i + 1, 2)}, tiebreak, 1, summary
        from standings where player = '20';
      insert into tallies select '2${i + 1}', game, bucket, games, wins, bests, form, 1000, streak_day, 1000
        from tallies where player = '20'`);
    const [, post] = await after(DAY);
    expect(post.embeds[0].fields.map(({ value }) => value.split('\n').length)).toEqual([7, 7, 7]);
  },
);
