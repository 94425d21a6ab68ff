import type { Database } from './database.ts';
import { sqliteCode } from './errors.ts';

const RETRY_MS = 2000;

/** False while a reader, such as a backup, still needs the log, or the disk is too full. */
function emptiedLog({ $client: sqlite }: Database): boolean {
  try {
    return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } catch (error) {
    if (sqliteCode(error) === undefined) throw error;
    return false;
  }
}

/** The write-ahead log holds deleted pages, and a quiet bot would keep them for weeks. */
export function scrubLog(db: Database): void {
  if (db.$client.open && !emptiedLog(db)) setTimeout(scrubLog, RETRY_MS, db).unref();
}
