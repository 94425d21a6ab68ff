import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { boardOf } from '../../bench/support/player.ts';
import { isPrivate, textOf } from '../../src/playground/mock-discord/index.ts';
import { audit, gameIds } from '../../src/sessions/audit.ts';
import { getUnsealed } from '../../src/sessions/session.ts';
import {
  askCode,
  codeOf,
  finish,
  followUpOf,
  listed,
  SERVER,
  startTestBot,
} from '../support/bot.ts';
import { tempFolder } from '../support/folders.ts';

const stems = readdirSync('test/fixtures')
  .filter((name) => name.endsWith('.db'))
  .map((name) => `test/fixtures/${name.slice(0, -3)}`);

const togetherIn = (stem) =>
  existsSync(`${stem}.together.json`)
    ? JSON.parse(readFileSync(`${stem}.together.json`, 'utf8'))
    : {};

test.each(stems)('%s opens whole, and the buttons on its old messages work', async (stem) => {
  const path = join(tempFolder(), 'old.db');
  copyFileSync(`${stem}.db`, path);
  const boards = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
  const { alice, bob, bot, rows } = await startTestBot({ path });
  const { db } = bot.services;

  const faults = gameIds(db).map((id) => audit(db, getUnsealed(db, id)));
  // Later formats have games in a party, a duel and a cup under way as well.
  const shared = Object.keys(togetherIn(stem)).filter((name) => name !== 'post').length;
  expect(faults).toEqual(Array(boards.length * 2 + shared).fill(undefined));
  expect(listed((await alice.command('resume')).message)).toHaveLength(boards.length + shared);
  expect((await alice.command('drill')).message.embeds).toHaveLength(1);

  const sentences = [
    'progress, summary from sessions',
    'summary from standings',
    'bests from tallies',
  ].flatMap((what) => rows(`select ${what}`));
  expect(JSON.stringify(sentences), 'every old sentence became a message reference').not.toMatch(
    /[a-z] \d+ [a-z]{3}|\\"id\\":\\"\\"/,
  );

  for (const { game, unfinished, finished, card } of boards) {
    expect(textOf((await alice.command('stats', { game })).message)).toContain('Games: **1**');
    expect(textOf((await alice.command('leaderboard', { game })).message)).toContain('Alice');
    expect(
      textOf((await alice.command('leaderboard', { game, period: 'month' })).message),
    ).toContain('1 daily');
    expect(textOf((await bob.press(card, 'Results')).message)).toContain('1 player');
    expect(textOf((await alice.press(finished, /^(Watch the r|R)eplay$/)).message)).toContain(
      'step 0 of',
    );

    const code = unfinished.embeds[0].footer
      ? codeOf(unfinished)
      : await askCode(alice, unfinished);
    const { message: again } = await bob.command('play', { code });
    expect([isPrivate(again), await askCode(bob, again)]).toEqual([false, code]);
    expect(boardOf(await finish(alice, unfinished)).count).toBeGreaterThan(
      boardOf(unfinished).count,
    );
  }
});

test.each(stems.filter((stem) => togetherIn(stem).post))(
  '%s goes on with its post, party and duel',
  async (stem) => {
    const path = join(tempFolder(), 'old.db');
    copyFileSync(`${stem}.db`, path);
    const { post, party, duel } = togetherIn(stem);
    const { bob, bot, discord, clock } = await startTestBot({ path });

    expect(textOf((await bob.press(party, 'Defend')).message)).toContain('turn 2 of');
    expect(textOf(await followUpOf(await bob.press(duel, 'Play')))).toContain('Floor 1 of 7');
    await bob.press(post, 'Defend');
    clock.time += 86_400_000;
    await bot.jobs.posts.wake();
    expect(discord.posts().map(textOf)).toEqual([
      expect.stringContaining('2 votes for **Defend**'),
    ]);
  },
);

test.each(stems.filter((stem) => togetherIn(stem).cup))(
  '%s goes on with its cup and its bar',
  async (stem) => {
    const path = join(tempFolder(), 'old.db');
    copyFileSync(`${stem}.db`, path);
    const { alice, bot, discord, clock } = await startTestBot({ path });

    let { message } = await alice.press(togetherIn(stem).cup, /^Play/);
    expect(textOf(message)).toContain('turn 2 of 3');
    for (let turns = 0; turns < 2; turns++) ({ message } = await alice.press(message, 'Defend'));
    const barred = discord.user({ id: '666', name: 'Fedallah' }, { guildId: SERVER });
    expect(isPrivate((await barred.command('bargain')).message)).toBe(true);

    clock.time += 3 * 86_400_000;
    for (const job of ['cups', 'cupMessages']) await bot.jobs[job].wake();
    expect(discord.posts().map(textOf)).toContainEqual(
      expect.stringMatching(/Winter Cup[^]*🥇.*Alice/u),
    );
  },
);

test('rows that a format 1 process wrote into a format 2 file are mended', async () => {
  const path = join(tempFolder(), 'old.db');
  copyFileSync('test/fixtures/format-2.db', path);
  new Sqlite(path)
    .exec(
      "update sessions set progress = 'turn 3 of 12, 0 hits' where game = 'ishmael' and status = 'live'",
    )
    .exec("update sessions set summary = 'Gave up' where game = 'bargain' and status <> 'live'")
    .close();
  const { alice, rows } = await startTestBot({ path });

  expect(
    rows(
      'select id from sessions where not json_valid(progress) or not json_valid(summary) and summary is not null',
    ),
  ).toEqual([]);
  const told = async (options) =>
    listed((await alice.command('resume', options)).message).map(({ description }) => description);
  expect(await told({})).toContainEqual(expect.stringMatching(/turn 3 of 12/i));
  expect(await told({ finished: true })).toContain('Gave up');
});
