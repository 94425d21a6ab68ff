import { existsSync } from 'node:fs';
import { readSettings } from '../app/config.ts';
import { withDatabase } from '../app/database-file.ts';
import { SetupError } from '../app/setup-error.ts';

/** Uses the bot's database, or the playground's, and blames any fault in it on its setting. */
export function withStoredGames<T>(playground: boolean | undefined, use: (path: string) => T): T {
  const setting = playground ? 'PLAYGROUND_DATABASE_PATH' : 'DATABASE_PATH';
  const path = readSettings(process.cwd(), process.env)[setting];
  if (!existsSync(path)) {
    throw new SetupError(
      `${setting}: there is no file ${JSON.stringify(path)}. Run this in the bot's folder or set ${setting}` +
        (playground ? '.' : "; for the playground's games, add --playground."),
    );
  }
  return withDatabase(setting, path, use);
}
