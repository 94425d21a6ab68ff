import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { errorCode, SetupError } from '../app/setup-error.ts';
import { readAsItIs, sqliteCode } from '../db/database.ts';
import { withStoredGames } from './stored.ts';

const SOURCE_FAULTS = ['SQLITE_CORRUPT', 'SQLITE_NOTADB'];

function copy(path: string, file: string): void {
  const sqlite = readAsItIs(path);
  // Under another name until it is whole, so that Ctrl+C leaves nothing that passes for a backup.
  const partial = resolve(`${file}.partial`);
  try {
    mkdirSync(dirname(partial), { recursive: true });
    rmSync(partial, { force: true });
    // One read transaction, so the copy is of one moment and the bot never waits for it.
    sqlite.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (SOURCE_FAULTS.includes(sqliteCode(error) ?? '')) throw error;
    throw new SetupError(
      `${JSON.stringify(file)} could not be written (${String(errorCode(error))}). Check the folder and its free space.`,
    );
  } finally {
    sqlite.close();
  }
}

export function backup(file: string, { playground }: { playground?: boolean }): void {
  const named = JSON.stringify(file);
  if (['', ':memory:'].includes(file.trim()))
    throw new SetupError(`${named} is no file. Name a new one, such as backup.db.`);
  if (existsSync(file)) throw new SetupError(`${named} exists already. Name a new file.`);
  withStoredGames(playground, (path) => copy(path, file));
  console.log(`Backed up to ${file}`);
}
