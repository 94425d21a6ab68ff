import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { checkPages, sqliteCode, UnfitDatabase } from './errors.ts';
import { copyBefore, copyDatabase } from './files.ts';
import { lendUpgrades } from './upgrades/index.ts';

export const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

/** Long enough for a process that is stopping, or starting beside this one, to let go of the file. */
const PATIENCE_MS = 3000;

/** The time stamp of the last migration that the file has had, or 0 for a new file. */
export function versionOf(sqlite: Sqlite.Database): number {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  if (tables.length === 0) return 0;
  if (!tables.includes('__drizzle_migrations')) throw new UnfitDatabase('foreign');
  return Number(sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get());
}

export function pendingMigrations(sqlite: Sqlite.Database, folder: string): MigrationMeta[] {
  const version = versionOf(sqlite);
  const all = readMigrationFiles({ migrationsFolder: folder });
  if (all.every(({ folderMillis }) => folderMillis < version)) throw new UnfitDatabase('newer');
  return all.filter(({ folderMillis }) => folderMillis > version);
}

/**
 * Not drizzle's `migrate`: when a full disk has ended the transaction, it reports that its own
 * rollback failed, and the cause is lost. The table is still the one that drizzle keeps.
 */
function apply(sqlite: Sqlite.Database, migrations: MigrationMeta[]): void {
  lendUpgrades(sqlite);
  // Rebuilding a table would otherwise cascade into its children.
  sqlite.pragma('foreign_keys = OFF');
  sqlite.transaction(() => {
    sqlite.exec(
      'create table if not exists __drizzle_migrations (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)',
    );
    for (const { sql, hash, folderMillis } of migrations) {
      for (const statement of sql) sqlite.exec(statement);
      sqlite
        .prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)')
        .run(hash, folderMillis);
    }
  })();
}

/** Throws SQLITE_BUSY if there is a migration to run and any other connection has the file open. */
function migrateAlone(path: string, folder: string): void {
  const sqlite = new Sqlite(path, { timeout: 0 });
  try {
    if (pendingMigrations(sqlite, folder).length === 0) return;
    sqlite.pragma('journal_mode = WAL');
    // In WAL mode even an idle connection holds a shared lock, which bars this one.
    sqlite.pragma('locking_mode = EXCLUSIVE');
    sqlite.exec('begin exclusive; commit');

    // Asked again under the lock, which is held until the file is closed.
    const pending = pendingMigrations(sqlite, folder);
    const last = pending.at(-1);
    if (!last) return;
    checkPages(sqlite);
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    if (versionOf(sqlite) > 0) copyDatabase(sqlite, copyBefore(path, last.folderMillis));
    apply(sqlite, pending);
  } finally {
    sqlite.close();
  }
}

/** Brings the file up to date, after keeping a copy. An older release must never write to it again. */
export function migrate(path: string, folder: string): void {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      migrateAlone(path, folder);
      return;
    } catch (error) {
      if (sqliteCode(error) !== 'SQLITE_BUSY') throw error;
      if (performance.now() > deadline) throw new UnfitDatabase('in use');
      // Sleeps with the file closed, and for a random time, so that two starts do not bar each other.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(10, 100));
    }
  }
}
