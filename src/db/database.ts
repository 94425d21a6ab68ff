import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { checkPages, UnfitDatabase } from './errors.ts';
import { copyDatabase, createPrivateFile, makePrivate } from './files.ts';
import { migrate, MIGRATIONS, pendingMigrations, versionOf } from './migrate.ts';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Opens or creates the file, and brings it up to date after keeping a copy. */
export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  // SQLite gives the log the same permissions as this file.
  createPrivateFile(path);
  migrate(path, migrationsFolder);
  makePrivate(path);
  const sqlite = new Sqlite(path);
  try {
    checkPages(sqlite);
    sqlite.pragma('journal_mode = WAL');
    // A reopened WAL database falls back to NORMAL, which can lose an answered move in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    sqlite.pragma('foreign_keys = ON');
    // The system caches the file too, so the usual 16 MB would only hold a second copy.
    sqlite.pragma('cache_size = -4000');
    // A checkpoint costs two more syncs, and presses rewrite the same few pages many times over.
    sqlite.pragma('wal_autocheckpoint = 4000');
    // A read-only file opens without complaint, and should fail now, not at the first press.
    sqlite.pragma('user_version = 0');
    // SQLite's own wait would block every player; the Writer waits without blocking.
    sqlite.pragma('busy_timeout = 0');
    // In case the last run was killed before it could scrub a deletion from the log.
    sqlite.pragma('wal_checkpoint(TRUNCATE)');
    return drizzle(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Read-only, so it is safe beside a running bot, and as whichever release wrote it. */
export function openReadOnly(path: string): Sqlite.Database {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
  if (versionOf(sqlite) === 0) throw new UnfitDatabase('corrupt');
  return sqlite;
}

/** For commands that run beside the bot. An older release's file is read through a migrated copy. */
export function readDatabase(path: string): Database {
  const sqlite = openReadOnly(path);
  if (pendingMigrations(sqlite, MIGRATIONS).length === 0) return drizzle(sqlite);
  const folder = mkdtempSync(join(tmpdir(), 'soulseed-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  copyDatabase(sqlite, join(folder, 'copy.db'));
  sqlite.close();
  return openDatabase(join(folder, 'copy.db'));
}

/** Builds a statement once for each database: building one costs more than running it. */
export function statement<T>(build: (db: Database) => T): (db: Database) => T {
  const built = new WeakMap<Database, T>();
  return (db) => {
    let known = built.get(db);
    if (known === undefined) built.set(db, (known = build(db)));
    return known;
  };
}
