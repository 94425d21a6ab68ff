import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** A file that opens as SQLite but that this release must leave alone. */
export class UnfitDatabase extends Error {
  constructor(readonly why: 'newer' | 'foreign' | 'corrupt' | 'in use') {
    super(`The database is ${why}`);
  }
}

/** Past this, reading every page would hold up each start for seconds. */
const CHECKED_BYTES = 256 * 2 ** 20;

export function checkPages(sqlite: Sqlite.Database): void {
  if (statSync(sqlite.name).size > CHECKED_BYTES) return;
  if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok')
    throw new UnfitDatabase('corrupt');
}

/** SQLite's primary result code, such as SQLITE_BUSY, for an error that has one. */
export function sqliteCode(error: unknown): string | undefined {
  if (error instanceof Sqlite.SqliteError) return error.code.split('_', 2).join('_');
  return error instanceof Error ? sqliteCode(error.cause) : undefined;
}
