import { expect, test } from 'vitest';
import { MULTIPLAYER_OPTIONS } from '../../../src/discord/multiplayer.ts';
import { range } from '../../../src/engine/lists.ts';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import {
  ALICE,
  askCode,
  BOB,
  followUpOf,
  giveUp,
  labels,
  OTHER_SERVER,
  SERVER,
  startTestBot,
} from '../../support/bot.ts';
import { bar, hideSeeds } from '../../support/moderation.ts';
import { CAROL, challenged, HOUR, playOut } from './support.ts';

test('a named opponent is pinged once, and by one member once an hour', async () => {
  const { alice, bob, carol, discord, pinged, seat, press, shown, clock } = await challenged();
  expect(pinged).toHaveLength(1);
  expect(JSON.stringify(pinged)).toContain(BOB.id);
  await seat(alice);
  await press(bob, 'Call off the duel');
  await shown();
  const challenge = async (user) =>
    (await user.command('duel', { game: 'bargain', opponent: BOB.id })).message;
  expect((await challenge(alice)).content).toContain('not notified');
  await alice.command('duel', { game: 'bargain' });
  expect(discord.pings).toEqual([]);

  await challenge(carol);
  clock.time += HOUR;
  await challenge(alice);
  expect(discord.pings.splice(0)).toHaveLength(2);
});

test('one member pings at most ten others in an hour', async () => {
  const { alice, discord } = await startTestBot();
  for (const i of range(12)) {
    const { id } = discord.user({ id: String(200 + i), name: 'Member' }, { guildId: SERVER });
    await alice.command('duel', { game: 'bargain', opponent: id });
  }
  expect(discord.pings.splice(0)).toHaveLength(10);
});

test("a duel takes its game's options, and a rematch keeps them on another seed", async () => {
  const { alice, bob, seat, stored, press, message, discord, shown } = await challenged({
    turns: 3,
    ego: 1,
  });
  expect(message.embeds[0].title).toMatch(/^⚔️ Duel · Ishmael.*3/);
  const first = await seat(alice);
  await giveUp(alice, first);
  await giveUp(bob, await seat(bob));
  await shown();
  const again = await followUpOf(await press(bob, /^Rematch/));
  discord.pings.splice(0);
  const second = await followUpOf(await bob.press(again, 'Play'));

  const [one, other] = [first, second].map((board) => stored(board).session.setup);
  expect(one.options).toMatchObject({ turns: 3, ego: 1, rules: 'limbus' });
  expect(other.options).toEqual(one.options);
  expect(other.seed).toMatch(/^duel [0-9a-f]{20}$/);
  expect(other.seed).not.toBe(one.seed);
});

test.each(['duel', 'party'])("/%s refuses another game's option by name", async (command) => {
  const { alice, rows } = await startTestBot();
  const { message } = await alice.command(command, { game: 'bargain', difficulty: 'hard' });
  expect(isPrivate(message)).toBe(true);
  expect(message.content).toMatch(/`difficulty` is an option of Ichirei Shikon.*Bargain/);
  expect([...rows('select * from duels'), ...rows('select * from sessions')]).toEqual([]);
});

test('a duel on a chosen seed is a friendly: unrecorded, and its seed stays open', async () => {
  const { alice, bob, carol, seat, shown, stored } = await challenged({ seed: 'Whale', turns: 2 });
  expect(await shown()).toMatch(/Friendly duel[^]*nobody's duel record[^]*whale/);
  const { message: own } = await carol.command('ishmael', { seed: 'whale', turns: 2 });
  const code = await askCode(carol, own);
  const { message: second } = await carol.command('duel', { game: 'bargain', seed: code });
  expect(second.embeds[0].title).toContain('Friendly duel · Ishmael');

  const hers = await playOut(alice, await seat(alice), /^Defend/);
  expect(stored(hers).session.setup.code).toBe(code);
  await giveUp(bob, await seat(bob));
  expect(await shown()).toMatch(/The winner is \*\*Alice[^]*friendly/);
  expect(textOf((await alice.command('stats')).message)).not.toContain('Duels');
});

test("a friendly on a seed that looks like a duel's seals nothing, and a level is a friendly", async () => {
  const { bob, stored } = await challenged({ seed: 'duel at dawn' });
  const { message } = await bob.command('ishmael', { seed: 'duel at dawn' });
  expect(stored(message).session.setup.seed).toBe('duel at dawn');
  const { message: level } = await bob.command('duel', { game: 'shikon', level: 3 });
  expect(textOf(level)).toContain('Friendly duel');
});

test("a level's rematch promises no new seed", async () => {
  const { alice, bob, seat, shown, now } = await challenged({ game: 'shikon', level: 1 });
  for (const user of [alice, bob]) await giveUp(user, await seat(user));
  await shown();
  expect(labels(now()).at(-1)).toBe('Rematch');
});

test('oneself, a bot and an empty DM get a clear answer', async () => {
  const { alice, discord } = await startTestBot();
  const told = async (user, options) =>
    textOf((await user.command('duel', { game: 'bargain', ...options })).message);
  expect(await told(alice, { opponent: ALICE.id })).toContain('cannot duel yourself');
  expect(await told(alice, { opponent: BOT.id })).toContain('A bot cannot');
  expect(await told(discord.user(ALICE, {}))).toContain('needs company');
});

test('a barred member starts no duel, joins none, and cannot be named', async () => {
  const table = await challenged({});
  const { alice, bob, carol, press, rows } = table;
  const { message: bobs } = await bob.command('duel', { game: 'ishmael' });
  bar(table, SERVER, BOB.id);
  const told = async (asked) => (await asked).message.content;
  expect(await told(press(bob, 'Play'))).toContain('barred');
  expect(await told(bob.command('duel', { game: 'ishmael' }))).toContain('barred');
  expect(await told(carol.press(bobs, 'Play'))).toContain('cannot take part');
  expect(await told(alice.command('duel', { game: 'ishmael', opponent: BOB.id }))).toContain(
    'cannot take part',
  );
  expect(rows('select * from sessions')).toEqual([]);
});

test('a server that hides typed seeds sees none in a friendly', async () => {
  const table = await startTestBot();
  const { alice, bob, discord, bot } = table;
  hideSeeds(table, SERVER);
  const { message } = await alice.command('duel', { game: 'ishmael', seed: 'rudeword' });
  const seen = [message];
  for (const user of [alice, bob])
    seen.push(await giveUp(user, await followUpOf(await user.press(message, 'Play'))));
  await bot.jobs.duels.wake();
  seen.push(discord.message(message.id));
  expect(JSON.stringify(seen)).not.toMatch(/rudeword/i);
});

test('a player who has left the server is not named', async () => {
  const { alice, bob, seat, shown, discord, clock } = await challenged();
  await giveUp(bob, await seat(bob));
  const hers = await seat(alice);
  await shown();
  discord.server(SERVER).removeMember(BOB.id);
  clock.time += HOUR;
  await giveUp(alice, hers);
  expect(await shown()).toContain('a former member');
  expect(await shown()).not.toContain('Bob');
});

test("another member's record is of this server's duels alone", async () => {
  const { alice, bob, carol, seat, discord } = await challenged();
  for (const user of [alice, bob]) await giveUp(user, await seat(user));
  const [away, dave] = [ALICE, { id: '104', name: 'Dave' }].map((who) =>
    discord.user(who, { guildId: OTHER_SERVER }),
  );
  const { message } = await away.command('duel', { game: 'ishmael' });
  for (const user of [away, dave])
    await giveUp(user, await followUpOf(await user.press(message, 'Play')));

  const seen = textOf((await carol.command('stats', { member: ALICE.id })).message);
  expect(seen).toContain('**Bob**: 0 won, 0 lost, 1 drawn');
  expect(seen).not.toContain('Dave');
  expect(textOf((await alice.command('stats')).message)).toContain('**Dave**');
});

test.each(['en', 'ko', 'ja'])('%s: names of 32 characters are shown whole', async (locale) => {
  const { discord, bot } = await startTestBot();
  discord.server(SERVER).locale = locale === 'en' ? 'en-GB' : locale;
  const names = ['W'.repeat(32), '가'.repeat(32)];
  const users = names.map((name, i) =>
    discord.user({ ...CAROL, id: `20${i}`, name }, { guildId: SERVER }),
  );
  const { message } = await users[0].command('duel', { game: 'ishmael', turns: 2 });
  for (const [i, user] of users.entries()) {
    const board = await followUpOf(await user.press(message, labels(message)[0]));
    await playOut(user, board, i === 0 ? /^Defend/ : /^First/);
  }
  await bot.jobs.duels.wake();
  const closed = discord.message(message.id);
  for (const name of names) {
    expect(textOf(closed)).toContain(name);
    expect(labels(closed).join()).toContain(name);
  }
});

test('no two games give an option the same name, and the tutor is no option of a duel', () => {
  const names = MULTIPLAYER_OPTIONS.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(['turns', 'unlimited-ego', 'difficulty']));
  expect(names).not.toContain('coach');
});
