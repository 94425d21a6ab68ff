import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/app/bot.ts';
import { createLog } from '../../../src/app/logger.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, SERVER } from '../../support/bot.ts';
import { cupServer, DAY, HOUR, ROLE } from './support.ts';

async function entered() {
  const table = await cupServer();
  const { card } = await table.start();
  await table.playRound(table.bob, card);
  const winners = () => table.posts().filter((post) => textOf(post).includes('🥇'));
  return { ...table, card, winners };
}

test('the role is pinged once with the winners, through restarts', async () => {
  const { pingRole, clock, restart, runJobs, winners, discord } = await entered();
  await pingRole();
  clock.time += 30 * DAY;
  for (let i = 0; i < 2; i++) {
    await restart();
    await runJobs();
    clock.time += HOUR;
  }
  expect(winners().map(({ content }) => content.trim())).toEqual([`<@&${ROLE}>`]);
  expect(discord.pings.splice(0)).toHaveLength(1);
});

test('two processes on one database post the winners once', async () => {
  const { discord, path, clock, runJobs, winners } = await entered();
  const { token, apiUrl } = discord;
  const other = await startBot({
    token,
    apiUrl,
    db: openDatabase(path),
    log: createLog(undefined, 'warn'),
    now: () => clock.time,
  });
  onTestFinished(() => other.stop());
  clock.time += 3 * DAY;
  await Promise.all([runJobs(), other.jobs.cups.wake().then(() => other.jobs.cupMessages.wake())]);
  expect(winners()).toHaveLength(1);
});

test.each([true, false])(
  'a post whose answer was lost is there once (it arrived: %s)',
  async (applied) => {
    const { discord, close, clock, restart, runJobs, winners, takeErrors, rows } = await entered();
    discord.failNext({ on: /^POST \/channels/, status: 500, times: 4, applied });
    await close();
    expect(takeErrors()).toHaveLength(1);
    clock.time += HOUR;
    await restart();
    await runJobs();
    expect(rows("select message from cup_posts where kind = 'results'")).toEqual(
      winners().map(({ id }) => ({ message: id })),
    );
  },
);

test('a close that was cut off is begun again', async () => {
  const { rows, runJobs, winners, restart } = await entered();
  rows("update cups set ending = 'closed' returning id");
  rows('update cup_entries set points = 99 returning id');
  await restart();
  await runJobs();
  expect(textOf(winners()[0])).toContain('**Bob** · 1 point');
});

test('winners that the bot may not post are posted once it may, and managers are told why', async () => {
  const { server, close, alice, card, clock, runJobs, winners } = await entered();
  server.setChannel(SERVER, { overwrites: [{ id: BOT.id, deny: ['SendMessages'] }] });
  await close();
  expect(winners()).toEqual([]);
  expect(textOf((await alice.press(card, 'Details')).message)).toMatch(
    /🥇[^]*not posted.*Send Messages/,
  );
  server.setChannel(SERVER, { overwrites: [] });
  clock.time += HOUR;
  await runJobs();
  expect(winners()).toHaveLength(1);
});

test('when its channel is deleted, a manager can have the winners posted in another', async () => {
  const { discord, server, start, playRound, bob, alice, close, runJobs, posts } =
    await cupServer();
  const there = discord.user(
    { ...ALICE, permissions: ['ManageEvents'] },
    { guildId: SERVER, channelId: '77' },
  );
  await playRound(bob, (await start({}, there)).card);
  server.deleteChannel('77');
  await close();
  const { message: page } = await alice.pick((await alice.command('cup')).message, 'Winter Cup');
  await alice.press(page, 'Post it in this channel');
  await runJobs();
  expect(posts().at(-1).channel_id).toBe(SERVER);
  expect(textOf(posts().at(-1))).toContain('🥇 **Bob**');
});

test('if AutoMod objects to a name, the winners are posted without names', async () => {
  const { server, close } = await entered();
  server.blockedWords = /Bob/;
  const text = textOf(await close());
  expect(text).toContain('🥇 1 point');
  expect(text).not.toContain('Winter');
});

test('a cup that opened and closed while the bot was down posts only its end', async () => {
  const { start, close, posts, pingRole } = await cupServer();
  await pingRole();
  await start({ opens: 'tomorrow', runs: '1 hour' });
  expect(textOf(await close())).toContain('there is no winner');
  expect(posts()).toHaveLength(2);
});
