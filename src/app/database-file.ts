import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Logger } from 'pino';
import { sqliteCode, UnfitDatabase } from '../db/errors.ts';
import { COPY_DAYS, deleteOldCopies, makePrivate } from '../db/files.ts';
import { errorCode, SetupError } from './setup-error.ts';

const CORRUPT = 'is corrupt or is no database. Restore a backup, or move it away to start afresh.';
const ROOM = 'Free some space: an upgrade needs room for about three times the database.';
const FULL = `is on a full disk. ${ROOM}`;

/** By `UnfitDatabase.why`, or by SQLite's or the system's code. */
const FAULTS: Partial<Record<string, string>> = {
  corrupt: CORRUPT,
  newer: 'was written by a newer release. Update Soulseed, or restore a backup from this release.',
  foreign: "is another program's database. Name a file of Soulseed's own.",
  SQLITE_CORRUPT: CORRUPT,
  SQLITE_NOTADB: CORRUPT,
  SQLITE_FULL: FULL,
  ENOSPC: FULL,
  // What SQLite says when there is no room for the log's index, or a quota is reached.
  SQLITE_IOERR: `is on a full disk, or one that is failing. ${ROOM}`,
};

/** The other processes that have a database open. Only Linux lists them, and not across containers. */
function processesUsing(path: string): string[] {
  if (!existsSync('/proc/locks')) return [];
  // A line reads "1: POSIX ADVISORY READ <pid> <device>:<inode> <from> <to>".
  const lock = new RegExp(` ([1-9]\\d*) \\w+:\\w+:${statSync(path, { bigint: true }).ino} `, 'g');
  const pids = [...readFileSync('/proc/locks', 'utf8').matchAll(lock)].map(([, pid = '']) => pid);
  return [...new Set(pids)];
}

function otherFault(code: string, path: string, error: Error): string {
  if (code === 'in use' || code === 'SQLITE_BUSY') {
    const pids = processesUsing(path).join(' and ');
    const holder = pids ? `process ${pids}` : 'the other process or container';
    return code === 'in use'
      ? `is open in another process, such as the release before this one, and can be upgraded only while nothing else uses it. Stop ${holder}, and start again.`
      : `is locked. Stop ${holder}, and start again.`;
  }
  if (/^(E[A-Z]+|SQLITE_(CANTOPEN|READONLY|PERM))$/.test(code)) {
    return `cannot be opened or written (${code}). It must be a file that this user owns, in a folder that this user can write to.`;
  }
  return `could not be opened (${error.message}). Please report this.`;
}

/** Opens a database, and turns any fault in it into one line that names its setting and the fix. */
export function withDatabase<T>(setting: string, path: string, open: (path: string) => T): T {
  try {
    return open(path);
  } catch (error) {
    const code =
      error instanceof UnfitDatabase ? error.why : (sqliteCode(error) ?? errorCode(error));
    if (!(error instanceof Error) || typeof code !== 'string') throw error;
    if (code === 'ERR_DLOPEN_FAILED')
      throw new SetupError(
        `SQLite does not load on Node ${process.version}: it may have been built for another version. Install Soulseed again (in a clone, npm ci).`,
      );
    const fault = FAULTS[code] ?? otherFault(code, path, error);
    throw new SetupError(`${setting}: ${JSON.stringify(path)} ${fault}`);
  }
}

/** An empty file opens as a new database, but is as likely a restore that failed. */
export const emptyFileWarning = (setting: string, path: string): string | false =>
  existsSync(path) &&
  statSync(path).size === 0 &&
  `${setting}: ${JSON.stringify(path)} has 0 bytes, so it starts as a new database. If it should hold games, stop and restore a backup.`;

const CHECK_COPIES_MS = 3_600_000;

/** Deletes old copies from before migrations, now and every hour. Returns what stops it. */
export function watchDatabaseFiles(path: string, log: Logger): () => void {
  for (const file of makePrivate(path)) {
    log.warn({ file }, "Other users can read this file. Make the bot's user its owner");
  }
  const check = (): void => {
    try {
      for (const file of deleteOldCopies(path)) {
        log.warn({ file }, `Deleted a copy from before a migration, after ${COPY_DAYS} days`);
      }
    } catch (err) {
      log.error({ err }, 'Could not delete an old copy from before a migration');
    }
  };
  check();
  const timer = setInterval(check, CHECK_COPIES_MS).unref();
  return () => clearInterval(timer);
}
