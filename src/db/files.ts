import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';

/** A copy holds players who have since deleted their data, so it is not kept for ever. */
export const COPY_DAYS = 30;

const DAY_MS = 86_400_000;

/** Creates an empty file that only this user can read, unless there is one. */
export function createPrivateFile(path: string): void {
  // Closing any handle on a database would drop this process's locks on it.
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

/** Copies one moment of a database, without holding up its writer. */
export function copyDatabase(sqlite: Sqlite.Database, file: string): void {
  // Under another name until it is whole, so that a crash leaves nothing that passes for a copy.
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  try {
    createPrivateFile(partial);
    sqlite.prepare('VACUUM INTO ?').run(realpathSync(partial));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export const copyBefore = (path: string, migration: number): string =>
  `${path}.before-${migration}.bak`;

/** The copies from before migrations, with any that a crash left unfinished. */
const copiesOf = (path: string): string[] =>
  readdirSync(dirname(path))
    .filter((name) => /^(.*)\.before-\d+\.bak(\.partial)?$/.exec(name)?.[1] === basename(path))
    .map((name) => join(dirname(path), name));

/** Deletes the copies that are past their time, and gives their paths. */
export function deleteOldCopies(path: string): string[] {
  const old = copiesOf(path).filter(
    (copy) => Date.now() - statSync(copy).mtimeMs >= COPY_DAYS * DAY_MS,
  );
  for (const copy of old) rmSync(copy, { force: true });
  return old;
}

/**
 * Closes a database, its log and its copies to other users. Gives the files where that was refused,
 * as it is for a file that someone else owns.
 */
export function makePrivate(path: string): string[] {
  const real = realpathSync(path);
  const refused = [];
  for (const file of [real, `${real}-wal`, `${real}-shm`, ...copiesOf(path)]) {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
    try {
      if (mode & 0o077) chmodSync(file, mode & 0o700);
    } catch {
      refused.push(file);
    }
  }
  return refused;
}
