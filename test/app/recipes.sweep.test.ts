import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { projectFile, settingsFor } from '../../bench/support/process.ts';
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
  await vi.waitUntil(() => discord.commands().length > 0, 60_000);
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
