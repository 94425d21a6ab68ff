import { spawn } from 'node:child_process';
import { existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { crashRepeatedly } from '../../bench/support/crashes.ts';
import { boardOf, isOver } from '../../bench/support/player.ts';
import { settingsFor } from '../../bench/support/process.ts';
import { openDatabase } from '../../src/db/database.ts';
import { MockDiscord } from '../../src/playground/mock-discord/index.ts';
import { ALICE, BOB, finish, SERVER, strictMock } from '../support/bot.ts';
import { ran, soulseed, SOULSEED } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { freePort, takenPort } from '../support/ports.ts';

function database(prepare) {
  const path = join(tempFolder(), 'test.db');
  openDatabase(path).$client.close();
  prepare(path);
  return { DATABASE_PATH: path };
}

const runSql = (sql) => (path) => new Sqlite(path).exec(sql).close();

test('with no token it says so, and serves the playground from a database of its own', async () => {
  const cwd = tempFolder();
  const running = soulseed([], { PORT: '0' }, { cwd });
  const [url] = await running.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(running.out).toMatch(/No DISCORD_TOKEN[^]*\.env/);
  expect((await fetch(url)).status).toBe(200);
  running.child.kill('SIGINT');
  expect(await running.exited).toBe(0);
  expect(readdirSync(join(cwd, 'data'))).toEqual(['playground.db']);
});

test("with a token in PowerShell's .env it connects, and logs the invite link as JSON", async () => {
  const discord = await strictMock();
  const env = Buffer.from(`\ufeffDISCORD_TOKEN = "Bot ${discord.token}"\r\n`, 'utf16le');
  const running = soulseed(
    ['start'],
    { DISCORD_API_URL: discord.apiUrl },
    { files: { '.env': env } },
  );
  await running.printed(/Ready.*\n/);
  const lines = running.out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(-1).invite).toMatch(/^https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  expect(lines.at(-1).userInstall).toContain('integration_type=1&scope=applications.commands');
  expect(running.out).not.toContain(discord.token);
});

/** Has the process throw where nothing catches it, when it gets SIGUSR2. */
const CRASHABLE = `--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error())})`;

test.each([
  [
    'a fatal close',
    (discord) => discord.dropGateway(4014),
    /^Discord closed the gateway.*4014.*\n$/,
  ],
  ['a crash', (_, child) => child.kill('SIGUSR2'), /^The bot crashed.*\n$/],
])('after %s it stays until 90 s a shard have passed since the login', async (_, fail, line) => {
  const discord = await strictMock({ shards: 2 });
  const running = soulseed(['start'], { ...settingsFor(discord), NODE_OPTIONS: CRASHABLE });
  await running.printed(/Ready/);
  fail(discord, running.child);

  const [, exitInMs] = await running.printed(/"exitInMs":(\d+)/);
  expect(Number(exitInMs)).toBeGreaterThan(120_000);
  expect(await Promise.race([running.exited, sleep(500, 'waiting')])).toBe('waiting');
  running.child.kill('SIGINT');
  expect(await running.exited).toBe(1);
  expect(running.err).toMatch(line);
});

test("with many of the day's logins used it waits before the next, and can be stopped meanwhile", async () => {
  const discord = await strictMock();
  discord.sessionStartLimit.remaining = 500;
  const running = soulseed(['start'], settingsFor(discord));
  await running.printed(/logged in very often/);
  await sleep(500);
  running.child.kill('SIGTERM');
  expect([await running.exited, discord.logins]).toEqual([0, 0]);
});

test.each([
  [
    'a rejected token',
    () => ({ DISCORD_TOKEN: 'not.the.one' }),
    /^DISCORD_TOKEN: Discord rejected.*Reset Token/,
  ],
  [
    'no token in production',
    () => ({ DISCORD_TOKEN: '', NODE_ENV: 'production' }),
    /^DISCORD_TOKEN: it is not set/,
  ],
  ['a wrong server id', () => ({ DISCORD_GUILD_ID: '404' }), /^DISCORD_GUILD_ID: .*invite the bot/],
  [
    'an Interactions Endpoint URL',
    ({ application }) => void (application.interactionsEndpointUrl = 'https://example.com/hook'),
    /^The application has an Interactions Endpoint URL.*Empty it/,
  ],
  [
    'a refused registration',
    (discord) =>
      discord.failNext({
        on: /^PUT .*commands/,
        status: 400,
        code: 50035,
        errors: [{ path: '0.options.1.description', code: 'TOO_LONG', message: 'Too long.' }],
      }),
    /^Discord refused the commands: 50035 .*\/ishmael\.options\[1\]\.description\[TOO_LONG\]: Too long/,
  ],
  [
    'no answer from the API',
    async () => ({ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` }),
    /DISCORD_API_URL/,
  ],
  [
    'an unwritable database',
    () => ({ DATABASE_PATH: join(database(() => {}).DATABASE_PATH, 'under/a/file.db') }),
    /^DATABASE_PATH: .*can write to/,
  ],
  ['a database that is a folder', () => ({ DATABASE_PATH: '.' }), /^DATABASE_PATH: .*can write to/],
  [
    'a file that is no database',
    () => database((path) => writeFileSync(path, 'text '.repeat(99))),
    /^DATABASE_PATH: .*Restore a backup/,
  ],
  [
    'a damaged page',
    () => database((path) => writeFileSync(path, readFileSync(path).fill(7, 16_384, 24_576))),
    /^DATABASE_PATH: .*Restore a backup/,
  ],
  [
    'a newer database',
    () => database(runSql('update __drizzle_migrations set created_at = 9e12')),
    /^DATABASE_PATH: .*newer release/,
  ],
  [
    "another program's database",
    () => database(runSql('drop table __drizzle_migrations')),
    /^DATABASE_PATH: .*another program/,
  ],
  [
    'a taken port',
    async () => ({ DISCORD_TOKEN: '', PORT: String(await takenPort()) }),
    /^PORT: port \d+ is taken/,
  ],
  [
    'a taken health port',
    async () => ({ HEALTH_PORT: String(await takenPort()) }),
    /^HEALTH_PORT: port \d+ is taken/,
  ],
])('%s gives one line and a failing exit, before any login', async (_, fault, line) => {
  const discord = await MockDiscord.start();
  onTestFinished(() => discord.close());
  const settings = { ...settingsFor(discord), ...(await fault(discord)) };
  const { code, out, err } = await ran(['start'], settings);
  expect({ code, out, lines: err.split('\n'), logins: discord.logins }).toEqual({
    code: 1,
    logins: 0,
    out: '',
    lines: [expect.stringMatching(line), ''],
  });
  if (settings.DISCORD_TOKEN) expect(err).not.toContain(settings.DISCORD_TOKEN);
});

test('SIGTERM finishes the presses in flight', async () => {
  const [discord, cwd] = [await strictMock(), tempFolder()];
  const running = soulseed(['start'], settingsFor(discord), { cwd });
  await running.printed(/Ready/);
  const [alice, bob] = [ALICE, BOB].map((user) => discord.user(user, { guildId: SERVER }));
  const { message } = await alice.command('ishmael');

  // The lock keeps the press in flight, and Bob's answer shows that it has arrived.
  const path = join(cwd, 'data/soulseed.db');
  const lock = new Sqlite(path).exec('begin immediate');
  const pressing = alice.press(message, /^First/);
  await bob.command('help');
  running.child.kill('SIGTERM');
  setTimeout(() => lock.close(), 200);

  expect(boardOf((await pressing).message).count).toBe(1);
  expect(await running.exited).toBe(0);
  expect(existsSync(`${path}-wal`), 'the database was closed').toBe(false);
});

test('after kill -9 under load, no answered move is lost or made twice', async () => {
  const { moves, faults } = await crashRepeatedly(SOULSEED, tempFolder(), 3);
  expect(faults).toEqual([]);
  expect(moves).toBeGreaterThanOrEqual(90);
});

test('a database of 0 bytes starts as new, and says so', async () => {
  const running = soulseed(
    ['start'],
    { ...settingsFor(await strictMock()), DATABASE_PATH: 'a.db' },
    { files: { 'a.db': '' } },
  );
  await running.printed(/has 0 bytes[^]*Ready/);
  expect(running.err).toBe('');
});

test.skipIf(!existsSync('/dev/full'))("when the log's disk is full, play goes on", async () => {
  const discord = await strictMock();
  const child = spawn(process.execPath, [...SOULSEED, 'start'], {
    cwd: tempFolder(),
    env: settingsFor(discord),
    stdio: ['ignore', openSync('/dev/full', 'w'), 'ignore'],
  });
  onTestFinished(() => child.kill('SIGKILL'));
  await discord.connected();
  const alice = discord.user(ALICE, {});
  discord.failNext({ on: 'callback', status: 429 });
  expect(isOver(await finish(alice, (await alice.command('ishmael')).message))).toBe(true);
});
