import { expect, test } from 'vitest';
import { withDatabase } from '../../src/app/database-file.ts';

test('SQLite built for another Node is not blamed on the file', () => {
  const open = () => {
    throw Object.assign(new Error('NODE_MODULE_VERSION 115'), { code: 'ERR_DLOPEN_FAILED' });
  };
  expect(() => withDatabase('DATABASE_PATH', 'games.db', open)).toThrow(
    /^SQLite does not load on Node .* Install Soulseed again/,
  );
});
