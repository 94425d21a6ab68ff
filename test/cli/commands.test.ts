import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { expect, test } from 'vitest';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { gameNumber } from '../../src/sessions/session.ts';
import { codeOf, finish, startTestBot } from '../support/bot.ts';
import { ran } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';

test('--version and --help work, and a mistyped command does not start the bot', async () => {
  expect(await ran(['--version'])).toMatchObject({ code: 0, out: `${version}\n` });
  expect((await ran(['--help'])).out).toMatch(/start[^]*solve[^]*simulate[^]*replay[^]*backup/);
  expect(await ran(['bakup'])).toMatchObject({ code: 1, err: expect.stringContaining('backup?') });
});

test('simulate prints its figures as JSON, and names a bad flag', async () => {
  const easy = await ran(
    'simulate shikon --player Solver --difficulty EASY --games 2 --json'.split(' '),
  );
  expect(JSON.parse(easy.out)).toMatchObject({
    games: 2,
    wins: 2,
    medianMoves: expect.any(Number),
  });
  expect(easy.err).toBe('');
  expect(await ran('simulate bargain --player naive --games 1.5'.split(' '))).toMatchObject({
    code: 1,
    err: expect.stringMatching(/--games.*whole number/),
  });
});

test('replay prints a game by number or code, and notices a log that leads elsewhere', async () => {
  const { alice, path, stored, bot } = await startTestBot();
  const end = await finish(
    alice,
    (await alice.command('ishmael', { turns: 2 })).message,
    /^Defend/,
  );
  await alice.command('bargain');
  const replay = (...args) => ran(['replay', ...args], { DATABASE_PATH: path });

  const printed = await replay(gameNumber(stored(end).session));
  expect(printed.code).toBe(0);
  expect(printed.out).toMatch(
    /Start[^]*Move 1: defend[^]*Move 2: defend[^]*leads to the stored state/,
  );
  expect((await replay('nope')).err).toMatch(/No stored game/);

  bot.services.db.$client.exec("update sessions set log = replace(log, 'defend', 'ego')");
  expect(await replay(codeOf(end))).toMatchObject({
    code: 1,
    err: expect.stringMatching(/another state/),
  });
  expect(await replay('--all')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/2 games checked: 1 did not/),
  });
});

test('a backup taken while the bot runs restores to that moment', async () => {
  const { alice, path } = await startTestBot();
  const { message } = await alice.press((await alice.command('ishmael')).message, /^First/);
  const copy = join(tempFolder(), 'nightly/copy.db');
  expect((await ran(['backup', copy], { DATABASE_PATH: path })).code).toBe(0);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  const end = await finish(alice, message, /^Defend/);
  expect(await ran(['backup', copy], { DATABASE_PATH: path })).toMatchObject({
    code: 1,
    err: expect.stringMatching(/exists already/),
  });

  const restored = await startTestBot({ path: copy });
  const { message: redrawn } = await restored.alice
    .press(message, 'Give up')
    .then((asked) => restored.alice.press(asked.message, 'Keep playing'));
  expect(redrawn.embeds).toEqual(message.embeds);
  expect(textOf(await finish(restored.alice, redrawn, /^Defend/))).toBe(textOf(end));
});

test('a backup of no database is an error, and creates nothing', async () => {
  expect(await ran(['backup', 'copy.db'])).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^DATABASE_PATH: there is no file/),
  });
});

test.each(['', ':memory:'])('a backup to %j is refused', async (file) => {
  const { path } = await startTestBot();
  expect(await ran(['backup', file], { DATABASE_PATH: path })).toMatchObject({
    code: 1,
    err: expect.stringMatching(/is no file/),
  });
});

test.each([
  ['backup', 'copy.db'],
  ['replay', '--all'],
])('%s blames a damaged database in one line, and leaves nothing', async (...args) => {
  const cwd = tempFolder();
  const { alice, bot, path } = await startTestBot();
  await alice.command('ishmael');
  bot.services.db.$client.pragma('wal_checkpoint(TRUNCATE)');
  const files = { 'damaged.db': readFileSync(path).fill(7, 8192) };
  const { code, err } = await ran(args, { DATABASE_PATH: 'damaged.db' }, { cwd, files });
  expect([code, err]).toEqual([1, expect.stringMatching(/^DATABASE_PATH: .*is corrupt.*\n$/)]);
  expect(readdirSync(cwd).filter((name) => name.startsWith('copy'))).toEqual([]);
});

test("an older release's database is backed up and replayed as it is", async () => {
  const [cwd, files] = [tempFolder(), { 'old.db': readFileSync('test/fixtures/format-1.db') }];
  expect((await ran(['replay', '--all'], { DATABASE_PATH: 'old.db' }, { cwd, files })).out).toMatch(
    /6 games checked: 0 did not/,
  );
  expect((await ran(['backup', 'copy.db'], { DATABASE_PATH: 'old.db' }, { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, 'old.db'))).toEqual(files['old.db']);
});
