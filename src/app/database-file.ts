import { existsSync, statSync } from 'node:fs';
import { sqliteCode, UnfitDatabase } from '../db/database.ts';
import { errorCode, SetupError } from './setup-error.ts';

const CORRUPT = 'is corrupt or is no database. Restore a backup, or move it away to start afresh.';

const UNFIT: Record<UnfitDatabase['why'], string> = {
  corrupt: CORRUPT,
  newer: 'was written by a newer release. Update Soulseed, or restore a backup from this release.',
  foreign: "is another program's database. Name a file of Soulseed's own.",
};

const BY_SQLITE_CODE: Partial<Record<string, string>> = {
  SQLITE_CORRUPT: CORRUPT,
  SQLITE_NOTADB: CORRUPT,
  SQLITE_BUSY: 'is locked by another program. Close that program and start again.',
  SQLITE_FULL: 'is on a full disk. Free some space.',
};

export function withDatabase<T>(setting: string, path: string, open: (path: string) => T): T {
  try {
    return open(path);
  } catch (error) {
    const code = sqliteCode(error) ?? errorCode(error);
    if (!(error instanceof UnfitDatabase) && typeof code !== 'string') throw error;
    if (code === 'ERR_DLOPEN_FAILED')
      throw new SetupError(
        `SQLite does not load on Node ${process.version}: it may have been built for another version. Install Soulseed again (in a clone, npm ci).`,
      );
    const fault =
      error instanceof UnfitDatabase
        ? UNFIT[error.why]
        : (BY_SQLITE_CODE[String(code)] ??
          `cannot be opened or written (${String(code)}). Name a file in a folder that this user can write to.`);
    throw new SetupError(`${setting}: ${JSON.stringify(path)} ${fault}`);
  }
}

/** An empty file opens as a new database, but is as likely a restore that failed. */
export const emptyFileWarning = (setting: string, path: string): string | false =>
  existsSync(path) &&
  statSync(path).size === 0 &&
  `${setting}: ${JSON.stringify(path)} has 0 bytes, so it starts as a new database. If it should hold games, stop and restore a backup.`;
