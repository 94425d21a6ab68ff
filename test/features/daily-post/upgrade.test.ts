import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/app/bot.ts';
import { createLog } from '../../../src/app/logger.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { BOB, NOON, SERVER, strictMock } from '../../support/bot.ts';
import { tempFolder } from '../../support/folders.ts';
import { DAY, titles } from './support.ts';

const { post } = JSON.parse(readFileSync('test/fixtures/format-2.together.json', 'utf8'));

/** The last release's database, whose post of 23 December has a vote for Defend. */
async function upgraded({ change = '', dailySecret }) {
  const path = join(tempFolder(), 'old.db');
  copyFileSync('test/fixtures/format-2.db', path);
  new Sqlite(path).exec(change).close();
  const discord = await strictMock();
  let time = NOON;
  const db = openDatabase(path);
  const { token, apiUrl } = discord;
  const log = createLog(undefined, 'error');
  const bot = await startBot({ token, apiUrl, db, log, dailySecret, now: () => time });
  onTestFinished(() => bot.stop());
  const after = async (ms) => {
    time += ms;
    await bot.jobs.posts.wake();
    return discord.posts();
  };
  return { after, bob: discord.user(BOB, { guildId: SERVER }), sqlite: db.$client };
}

test.each([
  [undefined, 'poll daily 2026 12 23'],
  ['white whale', 'poll daily 2026 12 23 key 8000bdbeef14'],
])(
  'with DAILY_SECRET as %s, an open poll keeps its seed and its votes',
  async (dailySecret, seed) => {
    const { after, bob, sqlite } = await upgraded({ dailySecret });
    expect(await after(0)).toEqual([]);
    expect(sqlite.prepare('select seed from polls').all()).toEqual([{ seed }]);
    await bob.press(post, 'Defend');
    expect(textOf((await after(DAY))[0])).toMatch(
      /position of 23 December[^]*2 votes for \*\*Defend/,
    );
  },
);

test('a vote on an old post is for the move that its button names', async () => {
  const { bob } = await upgraded({});
  // Skill 3 is the Blue card, and Skill 2 the Yellow.
  for (const [then, now] of [
    ['First: S3', 'First card: Blue'],
    ['Second: S2', 'Second card: Yellow'],
    ['Defend', 'Defend'],
    ['EGO', 'EGO'],
  ])
    expect((await bob.press(post, then)).message.content).toContain(`**${now}**`);
});

test('a post that was cut off is sent with the answer that it owed', async () => {
  const attempt = JSON.stringify({ day: '2026-12-24', channel: SERVER, at: NOON + DAY });
  const { after } = await upgraded({
    change: `update servers set attempt = '${attempt}', leased_until = 1`,
  });
  const posts = await after(DAY);
  expect(titles(posts)).toEqual(['24 December 2026']);
  expect(textOf(posts[0])).toMatch(/1 vote for \*\*Defend/);
});

test.each(["posted_day = '2027-12-23'", "posted_day = '2026-12-01', stopped = 'permissions'"])(
  'posts that had stopped with %s go on',
  async (set) => {
    const { after } = await upgraded({ change: `update servers set ${set}` });
    expect(titles(await after(0))).toEqual(['23 December 2026']);
  },
);
