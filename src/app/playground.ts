import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Calendar } from '../playground/channel.ts';
import { startPlayground } from '../playground/index.ts';
import { openDatabase } from '../db/database.ts';
import { startBot } from './bot.ts';
import { createLog } from './logger.ts';
import { withDatabase } from './database-file.ts';
import { withPort } from './setup-error.ts';

export interface Hosted {
  url: string;
  close(): Promise<void>;
}

/** Kept beside the database, whose games would otherwise lie in the future after a restart. */
function calendarOf(databasePath: string): Calendar {
  const path = `${databasePath}.days`;
  if (!existsSync(databasePath) && existsSync(path)) rmSync(path);
  return {
    daysAhead: existsSync(path) ? Number(readFileSync(path, 'utf8')) || 0 : 0,
    save: (daysAhead) => writeFileSync(path, String(daysAhead)),
  };
}

/** The page, a mock Discord behind it, and the real bot behind that. */
export async function hostPlayground({
  port,
  databasePath,
  tiles = true,
}: {
  port: number;
  databasePath: string;
  tiles?: boolean;
}): Promise<Hosted> {
  const playground = await withPort('PORT', port, () =>
    startPlayground({ port, calendar: calendarOf(databasePath) }),
  );
  try {
    const bot = await startBot({
      token: playground.discord.token,
      apiUrl: playground.discord.apiUrl,
      db: withDatabase('PLAYGROUND_DATABASE_PATH', databasePath, openDatabase),
      now: playground.now,
      tiles: tiles ? { pauseMs: 0 } : undefined,
      // So that Next day brings the post at once.
      jobsMs: 500,
      log: createLog(undefined, 'warn'),
    });
    await bot.tilesTried;
    return {
      url: playground.url,
      async close() {
        await bot.stop();
        await playground.close();
      },
    };
  } catch (error) {
    await playground.close();
    throw error;
  }
}
