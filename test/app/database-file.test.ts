import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchDatabaseFiles, withDatabase } from '../../src/app/database-file.ts';
import { createLog } from '../../src/app/logger.ts';
import { tempFolder } from '../support/folders.ts';

const DAY_MS = 86_400_000;

test('SQLite built for another Node is not blamed on the file', () => {
  const open = () => {
    throw Object.assign(new Error('NODE_MODULE_VERSION 115'), { code: 'ERR_DLOPEN_FAILED' });
  };
  expect(() => withDatabase('DATABASE_PATH', 'games.db', open)).toThrow(
    /^SQLite does not load on Node .* Install Soulseed again/,
  );
});

test("the bot's own copies go after 30 days, at the start or while it runs, and no other file does", () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const folder = tempFolder();
  const ages = {
    'a.db': 99,
    'a.db.before-1.bak': 31,
    'a.db.before-2.bak': 28,
    'a.db.before-mine.bak': 99,
    'b.db.before-1.bak': 99,
  };
  for (const [name, days] of Object.entries(ages)) {
    const written = new Date(Date.now() - days * DAY_MS);
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), written, written);
  }
  const logged = [];
  const log = createLog({ write: (line) => logged.push(basename(JSON.parse(line).file)) });

  const stop = watchDatabaseFiles(join(folder, 'a.db'), log);
  vi.advanceTimersByTime(DAY_MS);
  expect(logged).toEqual(['a.db.before-1.bak']);
  vi.advanceTimersByTime(1.1 * DAY_MS);
  stop();
  expect(logged).toEqual(['a.db.before-1.bak', 'a.db.before-2.bak']);
  expect(readdirSync(folder)).toEqual(['a.db', 'a.db.before-mine.bak', 'b.db.before-1.bak']);
});
