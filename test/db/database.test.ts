import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { launch, projectFile } from '../../bench/support/process.ts';
import { withDatabase } from '../../src/app/database-file.ts';
import { openDatabase } from '../../src/db/database.ts';
import { tempFolder } from '../support/folders.ts';

/** A database with a player and a row that refers to them, and the migrations of a later release. */
function upgradeTo(migration) {
  const folder = tempFolder();
  const [path, later] = [join(folder, 'test.db'), join(folder, 'migrations')];
  openDatabase(path)
    .$client.exec(
      `insert into players (id, name) values ('1', 'Alice');
       create table pets (owner text references players on delete cascade);
       insert into pets values ('1')`,
    )
    .close();
  cpSync('migrations', later, { recursive: true });
  const journal = JSON.parse(readFileSync(join(later, 'meta/_journal.json'), 'utf8'));
  journal.entries.push({ tag: 'later', when: 9e12, breakpoints: true });
  writeFileSync(join(later, 'meta/_journal.json'), JSON.stringify(journal));
  writeFileSync(join(later, 'later.sql'), migration.join('--> statement-breakpoint\n'));
  const copies = () => readdirSync(folder).filter((name) => name.endsWith('.bak'));
  return { folder, path, later, copies };
}

const dump = (path, table) => {
  const sqlite = new Sqlite(path, { readonly: true });
  const rows = sqlite.prepare(`select * from ${table}`).all();
  sqlite.close();
  return rows;
};

test('a reopened database still syncs every commit', () => {
  const path = join(tempFolder(), 'new/folder/test.db');
  openDatabase(path).$client.close();
  const { $client } = openDatabase(path);
  expect($client.pragma('synchronous', { simple: true })).toBe(2);
  expect($client.pragma('journal_mode', { simple: true })).toBe('wal');
  $client.close();
});

test('a copy is made before a migration, and only then', () => {
  const { folder, path, later, copies } = upgradeTo(["update players set name = 'Changed'"]);
  openDatabase(path).$client.close();
  expect(copies()).toEqual([]);

  openDatabase(path, later).$client.close();

  expect(dump(path, 'players')).toMatchObject([{ id: '1', name: 'Changed' }]);
  expect(dump(join(folder, copies()[0]), 'players')).toMatchObject([{ id: '1', name: 'Alice' }]);
  expect(() => openDatabase(path)).toThrow('newer');
});

test('a migration that fails changes nothing, and can be tried again', () => {
  const { path, later } = upgradeTo(['delete from players', 'not sql']);
  expect(() => openDatabase(path, later)).toThrow(/syntax error/);
  expect(() => openDatabase(path, later)).toThrow(/syntax error/);
  expect(dump(path, 'players')).toHaveLength(1);
});

test('rebuilding a table keeps the rows that refer to it', () => {
  const { path, later } = upgradeTo([
    'create table rebuilt (id text primary key, name text)',
    'insert into rebuilt select id, name from players',
    'drop table players',
    'alter table rebuilt rename to players',
  ]);
  openDatabase(path, later).$client.close();
  expect(dump(path, 'pets')).toHaveLength(1);
});

/** Runs this code in a process of its own, with `openDatabase` at hand. */
function inAnotherProcess(code) {
  const module = JSON.stringify(projectFile('dist/db/database.js'));
  const script = `const { openDatabase } = await import(${module}); ${code}`;
  const running = launch(['--input-type=module', '-e', script], '.', {});
  onTestFinished(() => running.child.kill('SIGKILL'));
  return running;
}

test('a file that an idle process has open is not migrated, and that process is named', async () => {
  const { path, later, copies } = upgradeTo(["update players set name = 'Changed'"]);
  const old = inAnotherProcess(
    `globalThis.db = openDatabase(${JSON.stringify(path)}); console.log('Open'); process.stdin.resume()`,
  );
  await old.printed(/Open/);
  const upgrade = () => withDatabase('DATABASE_PATH', path, () => openDatabase(path, later));
  expect(upgrade).toThrow(
    existsSync('/proc/locks') ? `Stop process ${old.child.pid},` : 'Stop the other process',
  );
  expect([dump(path, 'players')[0].name, copies()]).toEqual(['Alice', []]);

  old.child.kill('SIGKILL');
  await old.exited;
  upgrade().$client.close();
  expect(dump(path, 'players')[0].name).toBe('Changed');
});

test('of starts at the same moment one migrates, and the copy is from before it', async () => {
  const { folder, path, later, copies } = upgradeTo(["update players set name = name || '!'"]);
  const starts = [1, 2, 3].map(() =>
    inAnotherProcess(`console.log('Loaded');
      process.stdin.on('data', () => {
        globalThis.db = openDatabase(...${JSON.stringify([path, later])});
        console.log('Open');
      })`),
  );
  await Promise.all(starts.map((start) => start.printed(/Loaded/)));
  for (const { child } of starts) child.stdin.write('go');
  await Promise.all(starts.map((start) => start.printed(/Open/)));

  expect(dump(path, 'players')[0].name).toBe('Alice!');
  expect(copies().map((copy) => dump(join(folder, copy), 'players')[0].name)).toEqual(['Alice']);
});

test('a disk that fills during a migration is named, and nothing is changed', () => {
  const { path, later } = upgradeTo([
    "update players set name = 'Changed'",
    'create table big (bytes)',
    // SQLite then answers as it does on a full disk, and ends the transaction.
    'pragma max_page_count = 1',
    'insert into big values (zeroblob(1000000))',
  ]);
  expect(() => withDatabase('DATABASE_PATH', path, () => openDatabase(path, later))).toThrow(
    'is on a full disk. Free some space',
  );
  expect(dump(path, 'players')[0].name).toBe('Alice');
});

const modesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.startsWith('test.db'))
    .map((name) => statSync(join(folder, name)).mode & 0o777);

test('a new database and its log are for their own user alone', () => {
  const folder = tempFolder();
  const { $client } = openDatabase(join(folder, 'test.db'));
  expect(modesIn(folder)).toEqual([0o600, 0o600, 0o600]);
  $client.close();
});

test("so are an earlier release's database and copies, and a new copy", () => {
  const { folder, path, later } = upgradeTo(['select 1']);
  writeFileSync(`${path}.before-5.bak`, '');
  for (const file of [path, `${path}.before-5.bak`]) chmodSync(file, 0o644);
  const { $client } = openDatabase(path, later);
  expect(modesIn(folder)).toEqual(Array(5).fill(0o600));
  $client.close();
});
