import { existsSync } from 'node:fs';
import { errorCode, SetupError } from '../app/setup-error.ts';
import { openReadOnly } from '../db/database.ts';
import { sqliteCode } from '../db/errors.ts';
import { copyDatabase } from '../db/files.ts';
import { withStoredGames } from './stored.ts';

/** Faults in the database itself, which `withStoredGames` explains. */
const SOURCE_FAULTS = ['SQLITE_CORRUPT', 'SQLITE_NOTADB'];

function copy(path: string, file: string): void {
  const sqlite = openReadOnly(path);
  try {
    copyDatabase(sqlite, file);
  } catch (error) {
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
