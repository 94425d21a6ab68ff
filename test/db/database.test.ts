import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { tempFolder } from '../support/folders.ts';

/** A database with a player and a notebook, and the migrations of a later release. */
function upgradeTo(migration) {
  const folder = tempFolder();
  const [path, later] = [join(folder, 'test.db'), join(folder, 'migrations')];
  openDatabase(path)
    .$client.exec(
      "insert into players (id, name) values ('1', 'Alice'); insert into notebooks values ('1', 'g', '{}')",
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
  expect(() => openDatabase(path, later)).toThrow(/not sql/);
  expect(() => openDatabase(path, later)).toThrow(/not sql/);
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
  expect(dump(path, 'notebooks')).toHaveLength(1);
});

test('only the latest copies from before migrations are kept', () => {
  const { path, later, copies } = upgradeTo(['select 1']);
  for (const version of [5, 40, 300]) writeFileSync(`${path}.before-${version}.bak`, '');
  openDatabase(path, later).$client.close();
  expect(copies()).toEqual(['test.db.before-300.bak', 'test.db.before-9000000000000.bak']);
});
