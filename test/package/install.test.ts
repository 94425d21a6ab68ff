import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sqlite from 'better-sqlite3/package.json';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boardOf } from '../../bench/support/player.ts';
import { launch, launchBot, projectFile } from '../../bench/support/process.ts';
import { version } from '../../package.json';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { ALICE, finish, strictMock } from '../support/bot.ts';
import { tempFolder } from '../support/folders.ts';

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

/** Offers this checkout's SQLite as the binary that an install would download, or take minutes to compile. */
async function offerPrebuiltSqlite() {
  const [folder, { platform, arch, versions }] = [tempFolder(), process];
  const name = `better-sqlite3-v${sqlite.version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const built = projectFile('node_modules/better-sqlite3');
  await run(built, 'tar', '-czf', join(folder, name), 'build/Release/better_sqlite3.node');
  vi.stubEnv('npm_config_better_sqlite3_local_prebuilds', folder);
}

async function tarball() {
  const folder = tempFolder();
  await run(projectFile(''), 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

// The git URL installs the latest commit, not the working tree.
test.each([
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(projectFile('')).href.replace(/\/$/, '')}`],
])('installed from %s, soulseed runs the bot and the playground', async (_, source) => {
  const folder = tempFolder();
  await offerPrebuiltSqlite();
  await run(folder, 'npm', 'install', '--prefix', folder, await source());
  const bin = join(folder, 'node_modules/.bin/soulseed');
  const shipped = readdirSync(join(folder, 'node_modules/soulseed'), { recursive: true });
  expect(shipped.filter((name) => name.endsWith('.ts'))).toEqual([]);
  const linked = [
    ...readFileSync(projectFile('README.md'), 'utf8').matchAll(/(docs|bench)\/[\w/.-]+\w/g),
  ].map(([path]) => path);
  expect(linked.filter((path) => !shipped.includes(path))).toEqual([]);
  const megabytes = parseInt((await run(folder, 'du', '-sm', 'node_modules')).stdout);
  console.log(`Installed size: ${megabytes} MB`);
  expect(megabytes).toBeLessThanOrEqual(100);
  expect((await run(folder, bin, '--version')).stdout).toBe(`${version}\n`);
  expect((await run(folder, bin, '--help')).stdout).toContain('backup');

  const discord = await strictMock();
  const bot = await launchBot([bin], folder, discord);
  onTestFinished(() => bot.child.kill('SIGKILL'));
  const alice = discord.user(ALICE, {});
  const end = await finish(alice, (await alice.command('ishmael')).message, /^Defend/);
  expect(textOf(end)).toContain('hit');
  // The picture and this board come from worker threads, which have their own files to find.
  expect(end.attachments).toHaveLength(1);
  expect(boardOf((await alice.command('shikon', { seed: 'installed' })).message).count).toBe(0);

  const playground = launch([bin], folder, { PORT: '0' });
  onTestFinished(() => playground.child.kill('SIGKILL'));
  const [url] = await playground.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const page = await (await fetch(url)).text();
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(assets.join()).toMatch(/\.css.*\.js|\.js.*\.css/);
  for (const path of assets) expect((await fetch(url + path)).status, path).toBe(200);
});
