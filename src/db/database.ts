import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { lendUpgrades } from './upgrades/index.ts';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** A file that opens as SQLite but that this release must leave alone. */
export class UnfitDatabase extends Error {
  constructor(readonly why: 'newer' | 'foreign' | 'corrupt') {
    super(`The database is ${why}`);
  }
}

const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

/** Past this, reading every page would hold up each start for seconds. */
const CHECKED_BYTES = 256 * 2 ** 20;

/** Opens or creates the file, and brings it up to date after keeping a copy. */
export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  try {
    const { applied, latest } = versions(sqlite, migrationsFolder);
    if (
      statSync(path).size <= CHECKED_BYTES &&
      sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok'
    ) {
      throw new UnfitDatabase('corrupt');
    }
    sqlite.pragma('journal_mode = WAL');
    // A reopened WAL database falls back to NORMAL, which can lose an answered move in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    // The system caches the file too, so the usual 16 MB would only hold a second copy.
    sqlite.pragma('cache_size = -4000');
    // A checkpoint costs two more syncs, and presses rewrite the same few pages many times over.
    sqlite.pragma('wal_autocheckpoint = 4000');
    if (applied > 0 && applied < latest) keepCopy(sqlite, path, latest);
    lendUpgrades(sqlite);
    const db = drizzle(sqlite);
    // Off while migrating: rebuilding a table would otherwise cascade into its children.
    sqlite.pragma('foreign_keys = OFF');
    migrate(db, { migrationsFolder });
    sqlite.pragma('foreign_keys = ON');
    // A read-only file opens without complaint, and should fail now, not at the first press.
    sqlite.pragma('user_version = 0');
    // SQLite's own wait would block every player; the Writer waits without blocking.
    sqlite.pragma('busy_timeout = 0');
    // In case the last run was killed before it could scrub a deletion from the log.
    sqlite.pragma('wal_checkpoint(TRUNCATE)');
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** They hold players' data, deleted or not, so only the latest few stay. */
export const COPIES_KEPT = 2;

function keepCopy(sqlite: Sqlite.Database, path: string, version: number): void {
  const nameOf = (each: number): string => `${path}.before-${each}.bak`;
  // Left by a try at this same migration that failed.
  rmSync(nameOf(version), { force: true });
  sqlite.prepare('VACUUM INTO ?').run(nameOf(version));
  const versions = readdirSync(dirname(path))
    .filter((name) => name.startsWith(`${basename(path)}.before-`))
    .map((name) => Number(/-(\d+)\.bak$/.exec(name)?.[1]))
    .filter((each) => !Number.isNaN(each));
  for (const old of versions.sort((a, b) => b - a).slice(COPIES_KEPT))
    rmSync(nameOf(old), { force: true });
}

/** Read-only, so it is safe beside a running bot, and as whichever release wrote it. */
export function readAsItIs(path: string): Sqlite.Database {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
  if (versions(sqlite, MIGRATIONS).applied === 0) throw new UnfitDatabase('corrupt');
  return sqlite;
}

/** For commands that run beside the bot. An older release's file is read through a migrated copy. */
export function readDatabase(path: string): Database {
  const sqlite = readAsItIs(path);
  const { applied, latest } = versions(sqlite, MIGRATIONS);
  if (applied === latest) return drizzle(sqlite);
  const folder = mkdtempSync(join(tmpdir(), 'soulseed-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  sqlite.prepare('VACUUM INTO ?').run(join(folder, 'copy.db'));
  sqlite.close();
  return openDatabase(join(folder, 'copy.db'));
}

function versions(
  sqlite: Sqlite.Database,
  migrationsFolder: string,
): { applied: number; latest: number } {
  const latest = Math.max(...readMigrationFiles({ migrationsFolder }).map((m) => m.folderMillis));
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  if (tables.length === 0) return { applied: 0, latest };
  if (!tables.includes('__drizzle_migrations')) throw new UnfitDatabase('foreign');
  const applied = Number(
    sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get(),
  );
  if (applied > latest) throw new UnfitDatabase('newer');
  return { applied, latest };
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

/** SQLite's primary result code, such as SQLITE_BUSY, for an error that has one. */
export function sqliteCode(error: unknown): string | undefined {
  if (error instanceof Sqlite.SqliteError) return error.code.split('_', 2).join('_');
  return error instanceof Error ? sqliteCode(error.cause) : undefined;
}
