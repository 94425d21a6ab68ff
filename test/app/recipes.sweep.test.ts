import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { projectFile, settingsFor } from '../../bench/support/process.ts';
import { openDatabase } from '../../src/db/database.ts';
import { ALICE, finish, strictMock } from '../support/bot.ts';
import { tempFolder } from '../support/folders.ts';
import { freePort } from '../support/ports.ts';

// Neither systemd nor Docker is at hand, so their paths are moved under a folder and their lines run there.

const [UNIT, DOCKERFILE, MANUAL] = ['deploy/soulseed.service', 'Dockerfile', 'docs/hosting.md'].map(
  (file) => readFileSync(file, 'utf8'),
);
const linesOf = (text, start) =>
  text
    .split('\n')
    .filter((line) => line.startsWith(start))
    .map((line) => line.slice(start.length));
const settingsIn = (lines) =>
  Object.fromEntries(
    lines.filter((line) => /^\w+=/.test(line)).map((line) => line.split(/=(.*)/, 2)),
  );

/** `.env.example` as a host fills it in, read as systemd and Docker read it: an empty value counts. */
const hostsFile = (discord) => ({
  ...settingsIn(readFileSync('.env.example', 'utf8').split('\n')),
  ...settingsFor(discord),
});

function machine() {
  const root = tempFolder();
  chmodSync(root, 0o755);
  const moved = (text) =>
    text.replace(/(?<=^|[\s=])\/(?=opt|var|data|app|usr\/local)/g, `${root}/`);
  const link = (target, path) => {
    mkdirSync(dirname(moved(path)), { recursive: true });
    symlinkSync(target, moved(path));
  };
  const run = (words, cwd, settings) => {
    const env = {
      PATH: `${moved('/usr/local/bin')}:${process.env.PATH}`,
      ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, moved(value)])),
    };
    mkdirSync(moved(cwd), { recursive: true });
    const [program, ...args] = words.map(moved);
    const child = spawn(program, args, { cwd: moved(cwd), env, stdio: 'ignore' });
    onTestFinished(() => child.kill('SIGKILL'));
    return once(child, 'exit').then(([code]) => code);
  };
  return { moved, link, run };
}

async function playOn(discord) {
  await discord.connected();
  const alice = discord.user(ALICE, {});
  await finish(alice, (await alice.command('shikon', { lesson: 1 })).message);
  expect(
    (await alice.press((await alice.command('mydata')).message, 'Privacy notice')).message
      .attachments,
  ).toHaveLength(1);
}

const gamesIn = (path) =>
  new Sqlite(path, { readonly: true }).prepare('select count(*) from sessions').pluck().get();

test("systemd: the unit's command plays, and the manual's backup command copies its database", async () => {
  const [discord, { moved, link, run }] = [await strictMock(), machine()];
  const [[command], [folder], [own]] = ['ExecStart=', 'WorkingDirectory=', 'Environment='].map(
    (key) => linesOf(UNIT, key),
  );
  link(projectFile('dist/cli.js'), command.split(' ')[0]);
  void run(command.split(' '), folder, { ...settingsIn(own.split(' ')), ...hostsFile(discord) });
  await playOn(discord);

  const backup = linesOf(MANUAL, 'sudo ')
    .find((line) => line.includes(' backup '))
    .split(' ');
  expect(await run(backup, '/opt', {})).toBe(0);
  expect(gamesIn(moved(backup.at(-1)))).toBe(1);
});

test("Docker: the image's files and command play, its health check passes, and it outlives a reboot", async () => {
  const [discord, { moved, link, run }] = [await strictMock(), machine()];
  for (const [from] of linesOf(DOCKERFILE, 'COPY --from=build /app/').map((line) =>
    line.split(' '),
  )) {
    if (from === 'node_modules') link(projectFile(from), `/app/${from}`);
    else cpSync(projectFile(from), moved(`/app/${from}`), { recursive: true });
  }
  link(moved('/app/dist/cli.js'), '/usr/local/bin/soulseed');
  const settings = {
    ...settingsIn(linesOf(DOCKERFILE, 'ENV ')[0].split(' ')),
    ...hostsFile(discord),
  };
  expect(settings.HEALTH_PORT).toBe('8080');
  // A container has its ports to itself, and a test does not.
  settings.HEALTH_PORT = String(await freePort());
  void run(JSON.parse(linesOf(DOCKERFILE, 'CMD ')[0]), '/app', settings);
  await playOn(discord);

  expect(await run(JSON.parse(linesOf(DOCKERFILE, 'HEALTHCHECK CMD ')[0]), '/app', settings)).toBe(
    0,
  );
  const backup = linesOf(MANUAL, 'docker exec soulseed ')[0].split(' ');
  expect(await run(backup, '/app', settings)).toBe(0);
  expect(gamesIn(moved(backup.at(-1)))).toBe(1);
  expect(linesOf(MANUAL, 'docker run ')[0]).toMatch(/--restart (unless-stopped|always)/);
});

/** Root can hand files to another user, as the recipes do. Anyone else plays the bot's user too. */
const BOT_USER = process.getuid() === 0 ? 65534 : process.getuid();

test.each([
  ['systemd', '/var/lib/soulseed', 'sudo sh ', undefined],
  // The image's commands run as its own user.
  ['Docker', '/data', 'docker run --rm -i -v soulseed:/data soulseed sh ', BOT_USER],
])(
  "%s: the manual's restore leaves a database that the bot's user owns",
  (_, state, start, uid) => {
    const { moved } = machine();
    const [folder, backups] = [state, '/var/backups/soulseed'].map(moved);
    for (const each of [folder, backups]) mkdirSync(each, { recursive: true });
    chownSync(folder, BOT_USER, -1);
    for (const end of ['', '-wal', '-shm'])
      writeFileSync(join(folder, `soulseed.db${end}`), 'lost');
    const backup = join(backups, 'monday.db');
    openDatabase(backup).$client.close();

    // The host's own shell opens the file that the Docker line reads.
    const [line] = linesOf(MANUAL, start)[0].split(' < monday.db');
    execFileSync('sh', ['-c', `sh ${moved(line)}`], {
      uid,
      cwd: folder,
      stdio: [openSync(backup), 'pipe', 'pipe'],
    });

    const restored = join(folder, 'soulseed.db');
    expect(readdirSync(folder)).toEqual(['soulseed.db']);
    expect(readFileSync(restored).equals(readFileSync(backup))).toBe(true);
    expect(statSync(restored)).toMatchObject({ uid: BOT_USER, mode: 0o100600 });
  },
);

test("Docker: the build installs dev dependencies and then removes them, with the project's .npmrc", () => {
  // A project of two empty packages, so that this needs no registry.
  const folder = tempFolder();
  const write = (path, json) => {
    mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(join(folder, path, 'package.json'), JSON.stringify(json));
  };
  for (const name of ['library', 'tool']) write(name, { name, version: '1.0.0' });
  write('.', {
    dependencies: { library: 'file:library' },
    devDependencies: { tool: 'file:tool' },
    scripts: { prepare: 'cp node_modules/tool/package.json built' },
  });
  cpSync('.npmrc', join(folder, '.npmrc'));
  // Without the settings that `npm run` hands down, which include .npmrc's.
  const env = { PATH: process.env.PATH, HOME: folder, npm_config_offline: 'true' };
  const shell = (line) => execFileSync('sh', ['-c', line], { cwd: folder, env });
  shell('npm install --package-lock-only --ignore-scripts');

  shell(linesOf(DOCKERFILE, 'RUN ')[0]);

  const left = ['built', 'node_modules/library', 'node_modules/tool'];
  expect(left.map((path) => existsSync(join(folder, path)))).toEqual([true, true, false]);
});

test.skipIf(spawnSync('systemd-analyze', ['--version']).error)(
  'systemd-analyze has nothing to say against the unit',
  () => {
    const { moved, link } = machine();
    link(process.execPath, linesOf(UNIT, 'ExecStart=')[0].split(' ')[0]);
    const unit = moved('/opt/soulseed.service');
    writeFileSync(unit, moved(UNIT));
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', unit], { encoding: 'utf8' });
    // It also reports on the machine's own units.
    const about = stderr.split('\n').filter((line) => line.includes('soulseed.service'));
    expect([status, about]).toEqual([0, []]);
  },
);
