import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tilesOf } from '../../scripts/support/drawing.ts';
import { BUILT_TILES } from '../../src/discord/emoji/pictures.ts';
import { tileKey } from '../../src/engine/tiles.ts';
import { GAMES } from '../../src/games/registry.ts';
import { textOf } from '../../src/playground/mock-discord/message.ts';
import { finish, startTestBot } from '../support/bot.ts';
import { tempFolder } from '../support/folders.ts';

const TILE = /<:\w+:\d+>/;
const ALL = new Set(GAMES.flatMap(tilesOf).map(tileKey)).size;
const uploads = ({ botCalls }) =>
  botCalls.filter(({ call, status }) => /^POST .*emojis$/.test(call) && status < 300).length;

/** The first few of each game's built tiles, in a folder of their own. */
function fewTiles(change = (index) => index) {
  const folder = tempFolder();
  const built = JSON.parse(readFileSync(join(BUILT_TILES, 'index.json'), 'utf8'));
  const index = change(
    built.map(({ game, tiles }) => ({
      game,
      tiles: tiles.filter(({ piece }) => piece).slice(0, 8),
    })),
    built,
  );
  for (const { hash } of index.flatMap(({ tiles }) => tiles))
    copyFileSync(join(BUILT_TILES, `${hash}.png`), join(folder, `${hash}.png`));
  writeFileSync(join(folder, 'index.json'), JSON.stringify(index));
  return folder;
}

async function restarted(table, tiles) {
  await table.restart({ tiles: { pauseMs: 0, ...tiles } });
  await table.bot.tilesTried;
}

test('tiles are uploaded once, every game is played to its end in them, and a player may keep Unicode', async () => {
  const table = await startTestBot();
  const { alice, bob, discord } = table;
  const { message: before } = await alice.command('shikon', { lesson: 1 });
  expect(textOf(before)).not.toMatch(TILE);

  await restarted(table);
  expect(uploads(discord)).toBe(ALL);
  await restarted(table);
  expect(uploads(discord)).toBe(ALL);

  await bob.command('settings', { boards: 'unicode' });
  for (const { id } of GAMES) {
    const board = async (user) => {
      const { message } = await user.command(id, { seed: 'tiles' });
      return id === 'bargain' ? (await user.press(message, /^Sign/)).message : message;
    };
    expect(textOf(await board(bob))).not.toMatch(TILE);
    const drawn = await board(alice);
    expect(textOf(drawn)).toMatch(TILE);
    const { message: card } = await alice.press(await finish(alice, drawn), 'Share my result');
    expect(textOf(card)).not.toMatch(TILE);
  }
});

test('a changed tile replaces only itself, and nobody else’s emoji is deleted', async () => {
  const table = await startTestBot();
  const { emoji } = table.discord;
  emoji.add('mascot');
  await restarted(table, { folder: fewTiles() });
  const before = emoji.list();

  const folder = fewTiles((index, built) =>
    index.with(1, { ...index[1], tiles: index[1].tiles.with(0, built[1].tiles[20]) }),
  );
  await restarted(table, { folder, roundMs: 10 });
  await vi.waitFor(() => expect(emoji.list()).toHaveLength(before.length), { timeout: 20_000 });
  expect(emoji.list().filter((each) => !before.includes(each))).toHaveLength(1);
  expect(emoji.named('mascot')).toBeDefined();
});

test('a game whose upload failed stays Unicode, and a later round completes it', async () => {
  const table = await startTestBot();
  const drawn = async () => textOf((await table.alice.command('ishmael')).message);
  table.discord.failNext({ on: /^POST .*emojis$/, status: 403, times: 1000 });
  await restarted(table, { folder: fewTiles(), roundMs: 50 });
  expect(await drawn()).not.toMatch(TILE);
  table.discord.clearFaults();
  await vi.waitFor(() => expect(table.discord.emoji.list()).toHaveLength(24), { timeout: 20_000 });
  expect(await drawn()).toMatch(TILE);
  expect(table.takeErrors()[0].msg).toContain('Boards that lack tiles are Unicode');
});

test('uploads wait out a rate limit, and a 429 against the headers too', async () => {
  const table = await startTestBot({
    rateLimits: { emoji: { limit: 10, ms: 300 }, commands: { limit: 9, ms: 1 } },
  });
  table.discord.failNext({ on: /^POST .*emojis$/, status: 429 });
  await restarted(table, { folder: fewTiles() });
  expect(uploads(table.discord)).toBe(24);
  expect(table.discord.botCalls.filter(({ status }) => status === 429)).toHaveLength(1);
});

test('a long wait for a rate limit is a warning', async () => {
  const table = await startTestBot();
  table.discord.failNext({ on: /^POST .*emojis$/, status: 429, retryAfter: 600 });
  await table.restart({ tiles: { pauseMs: 0, folder: fewTiles() } });
  const warning = await vi.waitUntil(() => table.takeErrors()[0], { timeout: 20_000 });
  expect(warning).toMatchObject({ level: 'warn', msg: expect.stringContaining('rate limit') });
  expect(warning.waitMs).toBeGreaterThanOrEqual(600_000);
});

test('a press on deleted tiles is answered in Unicode, and they are uploaded again', async () => {
  const table = await startTestBot();
  const { alice, discord } = table;
  await restarted(table);
  const { message: board } = await alice.command('ishmael');
  for (const [, id] of JSON.stringify(board.components).matchAll(/"id":"(\d{10,})"/g)) {
    if (discord.emoji.has(id)) discord.emoji.delete(id);
  }
  expect(discord.emoji.list().length).toBeLessThan(ALL);

  const { message: plain } = await alice.press(board, /^Defend/);
  expect(table.stored(plain).session.revision).toBe(1);
  expect(textOf(plain)).not.toMatch(TILE);

  await vi.waitUntil(() => table.bot.services.tilesets.of('ishmael').layered, { timeout: 20_000 });
  expect(discord.emoji.list()).toHaveLength(ALL);
  expect(textOf((await alice.press(plain, /^Defend/)).message)).toMatch(TILE);
});

test('a deleted tile that no press has met is uploaded again too', async () => {
  const table = await startTestBot();
  const { emoji } = table.discord;
  await restarted(table, { folder: fewTiles(), roundMs: 20 });
  const [{ id, name }] = emoji.list();
  emoji.delete(id);
  await vi.waitFor(() => expect(emoji.named(name)).toBeDefined(), { timeout: 20_000 });
});
