import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { finish, startTestBot } from '../../support/bot.ts';

const player = { id: '31415926535', name: 'Queequeg' };

async function withHistory() {
  const table = await startTestBot();
  const user = table.discord.user(player, { guildId: '9001' });
  await finish(user, (await user.command('daily', { game: 'ishmael' })).message, /^Defend/);
  const { message: board } = await user.command('shikon', { seed: 'harpoon', difficulty: 'easy' });
  await finish(
    table.bob,
    (await table.bob.command('daily', { game: 'ishmael' })).message,
    /^First/,
  );
  const { message: offer } = await user.command('mydata');
  const tables = table
    .rows("select name from sqlite_master where type = 'table'")
    .map(({ name }) => name);
  const naming = (text) =>
    tables.filter((name) =>
      JSON.stringify(table.rows(`select * from ${name}`))
        .toLowerCase()
        .includes(text),
    );
  return { ...table, user, board, offer, naming };
}

test('the export is private, and has every table that names the player, and nobody else', async () => {
  const { user, offer, naming } = await withHistory();
  const { message } = await user.press(offer, 'Export');
  expect([isPrivate(offer), isPrivate(message), message.attachments[0].filename]).toEqual([
    true,
    true,
    'soulseed.json',
  ]);
  const data = JSON.parse(message.attachments[0].text);

  expect(naming(player.id).sort()).toEqual([
    'assistance',
    'player_data',
    'players',
    'sessions',
    'standings',
    'tallies',
  ]);
  expect(data).toMatchObject({
    player,
    playerData: [{}],
    tallies: expect.arrayContaining([expect.objectContaining({ games: 1 })]),
    standings: [{}, {}, {}, {}],
    assistance: [expect.stringContaining('HARPOON')],
  });
  expect(data.games.map(({ game, moves }) => [game, moves.length]).sort()).toEqual([
    ['ishmael', 12],
    ['shikon', 0],
  ]);
  expect(message.attachments[0].text).not.toContain('Bob');
});

test('deletion asks first, leaves nothing of the player, and old buttons answer politely', async () => {
  const { user, bob, offer, board, naming, clock, rows, bot } = await withHistory();
  const { message: asked } = await user.press(offer, 'Delete…');
  expect(textOf((await user.press(asked, 'Keep my data')).message)).toContain('2 games');

  await user.press(asked, 'Yes, delete everything');

  expect([player.id, 'queequeg', 'harpoon'].flatMap(naming)).toEqual([]);
  expect(textOf((await bob.command('leaderboard', { game: 'ishmael' })).message)).toMatch(
    /🥇 \*\*Bob[^]*1 player/u,
  );
  expect((await user.press(board, 'Hint')).message.content).toMatch(/no longer stored/);

  expect((await user.command('daily', { game: 'ishmael' })).message.content).toMatch(
    /had your try/,
  );
  clock.time += 86_400_000;
  expect((await user.command('daily', { game: 'ishmael' })).message.embeds).toHaveLength(1);
  await bot.jobs.marks.wake();
  expect(rows('select * from spent_dailies'), 'some zone is still on that date').toHaveLength(1);
  clock.time += 2 * 3_600_000;
  await bot.jobs.marks.wake();
  expect(rows('select * from spent_dailies')).toEqual([]);
});

test('deleted data cannot be read from the bytes of the files, once a reader has let go of them', async () => {
  const { user, offer, path } = await withHistory();
  const traces = () => {
    const bytes = Buffer.concat([readFileSync(path), readFileSync(`${path}-wal`)]);
    return [player.id, player.name, 'harpoon'].filter((text) => bytes.includes(text));
  };
  const { message: asked } = await user.press(offer, 'Delete…');
  expect(traces()).toHaveLength(3);
  const reader = new Sqlite(path, { readonly: true }).exec('begin; select * from players');

  await user.press(asked, 'Yes, delete everything');

  expect(traces()).not.toEqual([]);
  reader.close();
  await expect.poll(traces, { timeout: 30_000 }).toEqual([]);
});

test('exports are limited, and /mydata gives the privacy notice', async () => {
  const { alice, clock } = await startTestBot();
  const { message: offer } = await alice.command('mydata');
  const exported = async () => (await alice.press(offer, 'Export')).message;
  for (let i = 0; i < 3; i++)
    expect(JSON.parse((await exported()).attachments[0].text).games).toEqual([]);
  expect((await exported()).content).toMatch(/3 times an hour.*60 minutes/);
  clock.time += 3_600_000;
  expect((await exported()).attachments).toHaveLength(1);
  expect((await alice.press(offer, 'Privacy notice')).message.attachments[0].text).toBe(
    readFileSync('docs/privacy.md', 'utf8'),
  );
});

test('a long history is exported whole, in slices', async () => {
  const { alice, bot } = await startTestBot();
  await alice.command('ishmael');
  bot.services.db.$client.exec('create temp table copies as select * from sessions');
  for (let id = 1; id < 100; id++)
    bot.services.db.$client.exec(
      `update copies set id = ${id}; insert into sessions select * from copies`,
    );
  const { message } = await alice.press((await alice.command('mydata')).message, 'Export');
  expect(new Set(JSON.parse(message.attachments[0].text).games.map(({ id }) => id)).size).toBe(100);
});
