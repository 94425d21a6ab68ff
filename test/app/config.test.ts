import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/app/config.ts';
import { tempFolder } from '../support/folders.ts';

const TOKEN = 'MTIz.abc-DEF_ghi.jkl';
const CLEAN = `DISCORD_TOKEN=${TOKEN}\nDISCORD_GUILD_ID=9001\n`;
const EXAMPLE = readFileSync('.env.example', 'utf8');

function read(contents, environment = {}) {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), contents);
  return readSettings(folder, environment);
}

test.each(
  Object.entries({
    clean: CLEAN,
    'a BOM and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
    'quotes and spaces': `  DISCORD_TOKEN = " ${TOKEN} "  \n\nexport DISCORD_GUILD_ID='9001' # ours`,
    'curly quotes': CLEAN.replace(TOKEN, `“${TOKEN}”`),
    'a Bot prefix': CLEAN.replace(TOKEN, `"Bot ${TOKEN}"`),
    'lower-case names': CLEAN.replace('DISCORD_TOKEN', 'discord_token'),
    'invisible characters': CLEAN.replace('=', '\u200b\u00a0=').replace('9001', '９００１'),
    'the example, then the settings': EXAMPLE + CLEAN,
    'the settings, then the example': CLEAN + EXAMPLE,
  }),
)('a .env with %s is read', (_, contents) => {
  expect(read(contents)).toMatchObject({ DISCORD_TOKEN: TOKEN, DISCORD_GUILD_ID: '9001' });
});

test.each([
  ['the token alone', `${TOKEN}\n`, /^\.env: line 1 is not a setting/],
  ['the token on the next line', `DISCORD_TOKEN=\n${TOKEN}`, /^\.env: line 2/],
  ['UTF-16 with no BOM', Buffer.from(CLEAN, 'utf16le'), /UTF-8/],
  [
    'UTF-16 added to UTF-8',
    Buffer.concat([Buffer.from(EXAMPLE), Buffer.from(CLEAN, 'utf16le')]),
    /UTF-8/,
  ],
  [
    'UTF-16 added to a comment',
    Buffer.concat([Buffer.from('# note'), Buffer.from(`DISCORD_TOKEN=${TOKEN}`, 'utf16le')]),
    /UTF-8/,
  ],
  ['the whole line in quotes', `"DISCORD_TOKEN=${TOKEN}"`, /NAME=value/],
  ['another name', `BOT_TOKEN=${TOKEN}`, /^DISCORD_TOKEN: .* BOT_TOKEN/],
  ['a placeholder', 'DISCORD_TOKEN=your-token-here', /^DISCORD_TOKEN: .*placeholder/],
  ['a placeholder in brackets', 'DISCORD_TOKEN=<your bot token>', /^DISCORD_TOKEN: .*placeholder/],
  ['a server name', CLEAN.replace('9001', 'My Server'), /^DISCORD_GUILD_ID: .*Copy Server ID/],
  ['a Windows path in double quotes', String.raw`DATABASE_PATH="C:\new.db"`, /single quotes/],
  ["another user's home", 'DATABASE_PATH=~ahab/a.db', /^DATABASE_PATH: .*only as ~\//],
  ['a port that is none', 'PORT=70000', /^PORT: /],
  ['an address with no scheme', 'DISCORD_API_URL=127.0.0.1:8080', /^DISCORD_API_URL: /],
])('a .env with %s gets one line that names the cause', (_, contents, cause) => {
  expect(() => read(contents)).toThrow(cause);
  expect(() => read(contents)).not.toThrow(TOKEN);
  expect(() => read(contents)).not.toThrow('\n');
});

test('a .env that is a folder is pointed out', () => {
  const folder = tempFolder();
  mkdirSync(join(folder, '.env'));
  expect(() => readSettings(folder, {})).toThrow(/^\.env: it cannot be read/);
});

test('the example as it comes means the playground', () => {
  expect(read(EXAMPLE)).toEqual({
    DATABASE_PATH: 'data/soulseed.db',
    PLAYGROUND_DATABASE_PATH: 'data/playground.db',
    PORT: 3000,
    TILES: true,
  });
});

test.each(['off', ' OFF ', '"false"', 'no', '0'])('TILES=%s turns tiles off', (value) => {
  expect(read(`TILES=${value}`).TILES).toBe(false);
});

test('the environment wins, unless it is empty', () => {
  const settings = read(CLEAN, { DISCORD_TOKEN: '', DISCORD_GUILD_ID: '"7"' });
  expect(settings).toMatchObject({ DISCORD_TOKEN: TOKEN, DISCORD_GUILD_ID: '7' });
});

test('a path is kept as it is written', () => {
  for (const path of ['データ/１.db', 'data/#1.db', String.raw`C:\new\run.db`]) {
    expect(read(`DATABASE_PATH='${path}'`).DATABASE_PATH).toBe(path);
  }
});

test('an API address may end in a slash or a version', () => {
  const settings = read('DISCORD_API_URL=http://127.0.0.1:8080/api/v10/');
  expect(settings.DISCORD_API_URL).toBe('http://127.0.0.1:8080/api');
});

test('~ is the home folder, and a comment may follow a path', () => {
  expect(read('DATABASE_PATH=~/bot/a.db # ours').DATABASE_PATH).toBe(join(homedir(), 'bot/a.db'));
});
