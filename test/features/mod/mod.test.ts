import { expect, test } from 'vitest';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import {
  ALICE,
  BOB,
  deleteData,
  exportOf,
  finish,
  followUpOf,
  OTHER_SERVER,
  SERVER,
  startTestBot,
} from '../../support/bot.ts';

const CAROL = { id: '103', name: 'Carol' };
const DAY = 86_400_000;

const playDaily = async (user, label = /^First/) =>
  finish(user, (await user.command('daily', { game: 'ishmael' })).message, label);

async function moderated() {
  const table = await startTestBot();
  const carol = table.discord.user(CAROL, { guildId: SERVER });
  const setPermissions = (permissions) =>
    table.discord.server(SERVER).setMember({ ...CAROL, permissions });
  setPermissions(['ManageMessages']);
  await playDaily(table.alice);
  await playDaily(table.bob, /^Defend/);
  return {
    ...table,
    carol,
    setPermissions,
    pageOf: async ({ id }) => (await carol.command('mod', { member: id })).message,
    standings: async (period = 'today', user = carol) =>
      textOf((await user.command('leaderboard', { game: 'ishmael', period })).message),
  };
}

test('a struck daily leaves every table of this server, and comes back as it was', async () => {
  const { alice, carol, clock, pageOf, standings } = await moderated();
  clock.time += DAY;
  await playDaily(alice);
  const tables = () =>
    Promise.all(['yesterday', 'week', 'month', 'all'].map((period) => standings(period)));
  const own = async () =>
    textOf((await alice.command('stats', { game: 'ishmael' })).message).split('🏆')[0];
  const [before, stats] = [await tables(), await own()];

  const { message: struck } = await carol.pick(await pageOf(ALICE), /23 December/);
  const [day, ...longer] = await tables();
  expect(day).toMatch(/🥇 \*\*Bob[^]*1 player/u);
  for (const table of longer) expect(table).toMatch(/Alice\*\* · \d+ points? from 1 daily/);
  expect(await own()).toBe(stats);

  await carol.pick(struck, /23 December/);
  expect(await tables()).toEqual(before);
  expect(textOf((await carol.command('mod')).message)).toMatch(
    /<t:\d+:f>\n\*\*Carol\*\* restored a result of \*\*Alice\*\*: .*Ishmael[^]*\*\*Carol\*\* struck/,
  );
});

test("a barred member is out of this server's standings, plays in private and shares nothing", async () => {
  const { alice, carol, discord, clock, pageOf, standings } = await moderated();
  const { message: page } = await carol.press(await pageOf(ALICE), 'Bar this member');
  expect(await standings()).not.toContain('Alice');

  const { message: board } = await alice.command('ishmael', { turns: 1, private: false });
  expect(isPrivate(board)).toBe(true);
  const end = await finish(alice, board);
  for (const { message } of [
    await alice.press(end, 'Share my result'),
    await alice.command('duel', { game: 'ishmael' }),
    await alice.command('party', { game: 'ishmael' }),
  ])
    expect([isPrivate(message), message.content]).toEqual([
      true,
      expect.stringMatching(/barred you/),
    ]);
  expect(isPrivate((await alice.command('leaderboard')).message)).toBe(true);

  const elsewhere = discord.user(ALICE, { guildId: OTHER_SERVER });
  clock.time += DAY;
  await playDaily(elsewhere);
  expect(await standings('today', elsewhere)).toMatch(/🥇 \*\*Alice/u);

  await carol.press(page, 'Lift the bar');
  expect(await standings('yesterday')).toContain('Alice');
});

test("a barred member's public boards come down at anyone's press, and play on in private", async () => {
  const { alice, bob, carol, pageOf, stored } = await moderated();
  const start = async (seed) => (await alice.command('ishmael', { seed })).message;
  const [first, second, third] = [await start('rude'), await start('ruder'), await start('rudest')];
  await carol.press(await pageOf(ALICE), 'Bar this member');

  const own = await alice.press(first, /^Defend/);
  const others = [await bob.press(second, /^Defend/), await alice.press(third, 'Give up')];
  for (const [{ message }, board] of [
    [own, first],
    [others[0], second],
    [others[1], third],
  ]) {
    expect(message).toMatchObject({ id: board.id, embeds: [], components: [] });
    expect(message.content).toMatch(/^This board is no longer public/);
  }
  expect(others[0].followUps).toEqual([]);

  const { message: next } = await alice.press(await followUpOf(own), /^Defend/);
  expect([isPrivate(next), stored(next).session.revision]).toEqual([true, 1]);
});

test('a bar outlasts a deletion, is in the export, and can still be lifted', async () => {
  const { alice, carol, pageOf, rows } = await moderated();
  await carol.press(await pageOf(ALICE), 'Bar this member');
  expect(await exportOf(alice)).toMatchObject({
    bars: [{ guild: SERVER }],
    moderated: [{ kind: 'bar' }],
  });
  await deleteData(alice);
  expect(rows('select player from mod_actions')).toEqual([{ player: null }]);
  expect(isPrivate((await alice.command('bargain')).message)).toBe(true);

  const { message: list } = await carol.command('mod');
  expect(textOf(list)).toContain('barred a former player');
  await carol.press((await carol.pick(list, 'Alice')).message, 'Lift the bar');
  expect(isPrivate((await alice.command('bargain')).message)).toBe(false);
});

test('a refusal that quotes a typed move is kept off a public board', async () => {
  const { alice, discord } = await startTestBot();
  const { message: board } = await alice.command('shikon', { level: 1 });
  const { message } = await alice.type(await alice.press(board, 'Type moves'), 'scoundrels');
  expect([isPrivate(message), message.content]).toEqual([
    true,
    expect.stringContaining('scoundrels'),
  ]);
  expect(discord.message(board.id)).toEqual(board);
});

test('a new season begins the all-time table again, once, and the old one can be read', async () => {
  const { bob, carol, clock, pageOf, standings } = await moderated();
  const { message: asked } = await carol.press(
    (await carol.command('mod')).message,
    /^Start a new season/,
  );
  for (let presses = 0; presses < 2; presses++)
    expect(textOf((await carol.press(asked, /^Yes/)).message)).toContain('in season 2');
  clock.time += DAY;
  await playDaily(bob);

  expect(await standings('all')).toMatch(
    /This season[^]*Bob\*\* · \d+ points? from 1 daily\n\n1 player/,
  );
  expect(await standings('week')).toContain('from 2 dailies');
  const firstSeason = async () => {
    const { message } = await bob.command('leaderboard', { game: 'ishmael' });
    return textOf((await bob.pick(message, 'Season 1')).message);
  };
  expect(await firstSeason()).toMatch(/Season 1[^]*2 players/);

  await carol.pick(await pageOf(BOB), /23 December/);
  expect([await firstSeason(), await standings('all')]).toEqual([
    expect.stringContaining('1 player'),
    expect.stringContaining('Bob'),
  ]);
});

test('every press checks the permission again', async () => {
  const { bob, carol, pageOf, setPermissions, rows } = await moderated();
  expect((await bob.command('mod')).message.content).toMatch(
    /Manage Messages.* or .*Manage Server/,
  );
  const list = (await carol.command('mod')).message;
  const pages = [
    list,
    await pageOf(ALICE),
    (await carol.press((await carol.command('mod')).message, /season/)).message,
  ];
  expect(textOf((await carol.select(list, 'user', BOB.id)).message)).toContain(
    '**Bob** may take part',
  );

  setPermissions([]);
  for (const page of pages) {
    for (const { customId, value } of componentsOf(page)) {
      const answer = await carol.pressId(page, customId, value && [value]);
      expect((value ? await followUpOf(answer) : answer.message).content).toMatch(
        /^Only a member with/,
      );
    }
  }
  expect(rows('select * from mod_actions')).toEqual([]);
  setPermissions(['ManageGuild']);
  expect(textOf((await carol.command('mod')).message)).toContain('Nothing yet');
});
