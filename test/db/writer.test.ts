import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { Writer } from '../../src/db/writer.ts';
import { tempFolder } from '../support/folders.ts';

function setUp() {
  const path = join(tempFolder(), 'test.db');
  const db = openDatabase(path);
  const other = new Sqlite(path);
  onTestFinished(() => [other, db.$client].forEach((it) => it.close()));
  return {
    db,
    other,
    writer: new Writer(db),
    add: (id, name = '') =>
      db.$client.prepare('insert into players (id, name) values (?, ?)').run(id, name),
    committed: () => other.prepare('select id from players order by id').pluck().all(),
  };
}

test('writes that arrive together share a commit, and resolve only after it', async () => {
  const { writer, add, committed } = setUp();
  const first = writer.write(() => add('a')).then(committed);
  const second = writer.write(() => (add('b'), committed()));
  expect(await second).toEqual([]);
  expect(await first).toEqual(['a', 'b']);
});

test('a write that throws is rolled back alone', async () => {
  const { writer, add, committed } = setUp();
  const outcomes = await Promise.allSettled([
    writer.write(() => add('a')),
    writer.write(() => (add('b'), add('a'))),
    writer.write(() => add('c')),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(committed()).toEqual(['a', 'c']);
});

test('on a full disk, exactly the writes that resolved are stored', async () => {
  const { db, writer, add, committed } = setUp();
  db.$client.pragma('max_page_count = 1');
  const ids = ['a', 'b', 'c'];
  const outcomes = await Promise.allSettled(
    ids.map((id) => writer.write(() => add(id, id === 'b' ? 'x'.repeat(1e6) : ''))),
  );
  expect(outcomes[1].reason.code).toBe('SQLITE_FULL');
  expect(committed()).toEqual(ids.filter((_, i) => outcomes[i].status === 'fulfilled'));
});

test('a write waits out a short lock without blocking', async () => {
  const { writer, other, add, committed } = setUp();
  other.exec('begin immediate');
  setTimeout(() => other.exec('commit'), 60);
  await writer.write(() => add('a'));
  expect(committed()).toEqual(['a']);
});
