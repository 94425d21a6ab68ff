import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/index.ts';

import { finish, giveUp, SERVER, startTestBot } from '../../support/bot.ts';

/** Each plays today's Ishmael with one button throughout, so those with the same button tie. */
async function withPlayers(...ways) {
  const table = await startTestBot();
  const people = ways.map((_, i) => ({ id: String(200 + i), name: `Player${i}` }));
  for (const [i, way] of ways.entries()) {
    const user = table.discord.user(people[i], { guildId: SERVER });
    const { message } = await user.command('daily', { game: 'ishmael' });
    await (way ? finish(user, message, way) : giveUp(user, message));
  }
  const shown = async (options) =>
    textOf((await table.alice.command('leaderboard', options)).message);
  return { ...table, people, shown };
}

test('all who tie for a medal are named or counted', async () => {
  const { shown } = await withPlayers(...Array(5).fill(/^First/));
  const top = await shown();
  expect([top.match(/🥇 \*\*Player/gu).length, top.includes('🥈')]).toEqual([3, false]);
  expect(top).toContain('🥇 2 more players tie for this medal.');
});

test("the page for all games gives the asker's place by name, since others read it", async () => {
  const { discord, people } = await withPlayers(/^First/);
  const { message } = await discord.user(people[0], { guildId: SERVER }).command('leaderboard');
  expect(textOf(message)).toContain('**Player0** is in place 1 of 1.');
});

test('giving up earns no medal, that day or that week', async () => {
  const { shown } = await withPlayers(undefined);
  for (const options of [
    {},
    { game: 'ishmael' },
    { period: 'week' },
    { game: 'ishmael', period: 'week' },
  ])
    expect(await shown(options)).toMatch(/^[^🥇]*1 player[^🥇]*$/u);
});

test("a longer table says what its game's points are", async () => {
  const { shown } = await withPlayers(/^First/);
  const week = await shown({ game: 'ishmael', period: 'week' });
  expect([/accuracy/i.test(week), /\bpar\b/.test(week)]).toEqual([true, false]);
});

test('someone who has left is not ranked or named, and is back if they return', async () => {
  const { discord, people, clock, shown } = await withPlayers(...Array(7).fill(/^First/));
  discord.server(SERVER).removeMember(people[0].id);
  const calls = discord.calls;
  const without = await shown({ game: 'ishmael' });
  expect([
    without.includes('Player0'),
    without.includes('Player5'),
    without.includes('6 players'),
  ]).toEqual([false, true, true]);
  expect(discord.calls - calls, 'the six who came into view, and the reply').toBe(7);
  await shown({ game: 'ishmael' });
  expect(discord.calls - calls, 'the answers are remembered').toBe(8);

  discord.server(SERVER).setMember(people[0]);
  clock.time += 10 * 60_000;
  expect(await shown({ game: 'ishmael' })).toMatch(/Player0[^]*7 players/);
});

test('while Discord is slow, the table shows what is known', async () => {
  const { discord, people, shown, restart } = await withPlayers(/^First/);
  await restart({ memberPatienceMs: undefined });
  discord.server(SERVER).removeMember(people[0].id);
  discord.delayNext({ on: /members/, ms: 2500 });
  expect(await shown({ game: 'ishmael' })).toContain('Player0');
  await expect
    .poll(() => shown({ game: 'ishmael' }), { timeout: 20_000, interval: 500 })
    .not.toContain('Player0');
});
