import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, SetupError } from '../host/setup-error.ts';
import { storedGames } from './stored.ts';

export function backup(file: string, { playground }: { playground?: boolean }): void {
  const sqlite = storedGames(playground).$client;
  const named = JSON.stringify(file);
  if (existsSync(file)) throw new SetupError(`${named} exists already. Name a new file.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    // One read transaction, so the copy is of one moment and the bot never waits for it.
    sqlite.prepare('VACUUM INTO ?').run(file);
  } catch (error) {
    if (existsSync(file)) rmSync(file);
    throw new SetupError(
      `${named} could not be written (${String(errorCode(error))}). Check the folder and its free space.`,
    );
  } finally {
    sqlite.close();
  }
  console.log(`Backed up to ${file}`);
}
