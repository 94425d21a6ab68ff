import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isPrivate, textOf } from '../../src/playground/stand-in/index.ts';
import { finish, openTable } from '../support/bot.ts';

const player = { id: '31415926535', name: 'Queequeg' };

async function withHistory() {
  const table = await openTable();
  const user = table.discord.user(player, { guildId: '9001' });
  const end = await finish(
    user,
    (await user.command('daily', { game: 'ishmael' })).message,
    /^Defend/,
  );
  const { message: card } = await user.press(end, 'Share');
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
  return { ...table, user, card, board, offer, naming };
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
    'notebooks',
    'players',
    'sessions',
    'standings',
    'tallies',
  ]);
  expect(data).toMatchObject({
    player,
    notebooks: [{}],
    tallies: [{ games: 1 }],
    standings: [{}, {}, {}],
  });
  expect(data.games.map(({ game, moves }) => [game, moves.length]).sort()).toEqual([
    ['ishmael', 12],
    ['shikon', 0],
  ]);
  expect(message.attachments[0].text).not.toContain('Bob');
});

test('deletion asks first, leaves nothing of the player, and old buttons answer politely', async () => {
  const { user, bob, offer, card, board, naming, clock, rows } = await withHistory();
  const { message: asked } = await user.press(offer, 'Delete…');
  expect(textOf((await user.press(asked, 'Keep my data')).message)).toContain('2 games');

  await user.press(asked, 'Yes, delete everything');

  expect([player.id, 'queequeg', 'harpoon'].flatMap(naming)).toEqual([]);
  expect(textOf((await bob.command('leaderboard', { game: 'ishmael' })).message)).toMatch(
    /🥇 \*\*Bob[^]*1 player/u,
  );
  for (const [who, message, label] of [
    [user, board, 'Hint'],
    [bob, card, 'Results'],
    [bob, card, 'Replay'],
    [bob, card, 'Play this seed'],
  ]) {
    const { message: reply } = await who.press(message, label);
    expect([isPrivate(reply), reply.content]).toEqual([
      true,
      expect.stringMatching(/no longer stored/),
    ]);
  }

  expect((await user.command('daily', { game: 'ishmael' })).message.content).toMatch(
    /had your try/,
  );
  clock.time += 86_400_000;
  expect((await user.command('daily', { game: 'ishmael' })).message.embeds).toHaveLength(1);
  expect(rows('select * from spent_dailies')).toEqual([]);
});

test('deleted data cannot be read from the bytes of the files', async () => {
  const { user, offer, path } = await withHistory();
  const traces = () => {
    const bytes = Buffer.concat([readFileSync(path), readFileSync(`${path}-wal`)]);
    return [player.id, player.name, 'harpoon'].filter((text) => bytes.includes(text));
  };
  const { message: asked } = await user.press(offer, 'Delete…');
  expect(traces()).toHaveLength(3);

  await user.press(asked, 'Yes, delete everything');

  expect(traces()).toEqual([]);
});
