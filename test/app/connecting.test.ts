import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { REST } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { isOver } from '../../bench/support/player.ts';
import { FEATURES } from '../../src/app/features.ts';
import { ALICE, finish, startTestBot, OTHER_SERVER, SERVER } from '../support/bot.ts';
import { freePort } from '../support/ports.ts';

test('commands are registered only when they differ from the copy that Discord has', async () => {
  const { discord, restart } = await startTestBot();
  const first = discord.commands();
  const puts = vi.spyOn(REST.prototype, 'put');
  await restart();
  expect(puts).not.toHaveBeenCalled();

  const launch = { type: 4, name: 'launch', description: 'An Activity', handler: 2 };
  discord.setCommands([{ ...first[0], options: [] }, ...first.slice(1), launch]);
  await restart();
  expect(puts).toHaveBeenCalledTimes(1);
  expect(discord.commands()[0].options).toEqual(first[0].options);
  expect(discord.commands().at(-1)).toMatchObject({ name: 'launch' });
  puts.mockRestore();
});

test('moving between servers and global registration clears other servers, and never the global commands', async () => {
  const { discord, restart } = await startTestBot();
  const copies = () =>
    [undefined, SERVER, OTHER_SERVER].map((guild) => discord.commands(guild).length);
  const all = FEATURES.flatMap(({ commands = [] }) => commands).length;
  expect(copies()).toEqual([all, 0, 0]);
  await restart({ guild: SERVER });
  expect(copies()).toEqual([all, all, 0]);
  await restart({ guild: OTHER_SERVER });
  expect(copies()).toEqual([all, 0, all]);
  await restart();
  expect(copies()).toEqual([all, 0, 0]);
});

test('in many servers, the one that held the commands is remembered', async () => {
  const guilds = Array.from({ length: 40 }, (_, i) => String(9000 + i));
  const { discord, restart } = await startTestBot({ guilds, guild: SERVER });
  await restart();
  expect(discord.commands(SERVER)).toEqual([]);
});

test("a server's own commands are not registered again either", async () => {
  const { discord, restart } = await startTestBot({ guild: SERVER });
  await restart({ guild: SERVER });
  expect(discord.botCalls.filter(({ call }) => call.startsWith('PUT'))).toHaveLength(1);
});

test('without User Install the commands are for servers only, and the log says so', async () => {
  const { discord, alice, restart, current, takeErrors } = await startTestBot();
  const installs = () => new Set(discord.commands().flatMap((it) => it.integration_types));
  discord.application.userInstall = false;
  await restart();
  expect([installs(), current().userInstall]).toEqual([new Set([0]), undefined]);
  expect(takeErrors()).toMatchObject([{ msg: expect.stringMatching(/^User Install is not/) }]);
  expect(isOver((await alice.command('ishmael')).message)).toBe(false);

  discord.application.userInstall = true;
  await restart();
  expect(installs()).toEqual(new Set([0, 1]));
});

test('a start deletes a copy from before a migration that is 30 days old', async () => {
  const { path, restart, takeErrors } = await startTestBot();
  const copy = `${path}.before-1.bak`;
  writeFileSync(copy, '');
  utimesSync(copy, 0, 0);
  await restart();
  expect([existsSync(copy), takeErrors()]).toMatchObject([false, [{ file: copy }]]);
});

test('with two shards, a game begun on one goes on from the other', async () => {
  // Discord picks the shard from the bits of a server's id above the lowest 22.
  const guilds = [2n << 22n, 3n << 22n].map(String);
  const healthPort = await freePort();
  const { discord, stored } = await startTestBot({ shards: 2, guilds, healthPort });
  const health = await (await fetch(`http://127.0.0.1:${healthPort}`)).json();
  expect(health).toEqual({ ok: true, shards: ['Ready', 'Ready'] });

  const [even, odd] = guilds.map((guildId) => discord.user(ALICE, { guildId }));
  await even.press((await even.command('ishmael', { turns: 3 })).message, /^First/);
  const end = await finish(odd, (await odd.command('resume')).message, /^Defend/);
  expect(stored(end).session.revision).toBe(3);
});

test('the health endpoint follows the gateway down and up', async () => {
  const healthPort = await freePort();
  const { discord, bot } = await startTestBot({ healthPort });
  const becomes = (status) =>
    vi.waitUntil(
      async () => (await fetch(`http://127.0.0.1:${healthPort}/health`)).status === status,
      { timeout: 30_000, interval: 10 },
    );
  await becomes(200);
  discord.dropGateway();
  await becomes(503);
  await becomes(200);

  discord.dropGateway(4004);
  expect((await bot.dropped).message).toMatch(/^DISCORD_TOKEN/);
  await becomes(503);
});
