import { expect, test } from 'vitest';
import { cup } from '../../../src/features/cup/index.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import {
  ALICE,
  BOB,
  deleteData,
  exportOf,
  OTHER_SERVER,
  followUpOf,
  giveUp,
  labels,
  listed,
  SERVER,
} from '../../support/bot.ts';
import { englishIn } from '../../i18n/english-left.ts';
import { cupServer, said, SHORT } from './support.ts';

/** Bob wins round 1 and Alice round 2. Bob has 5 points, Alice 4 and Carol 3. */
async function played() {
  const table = await cupServer();
  const { alice, bob, carol, start, playRound } = table;
  const { card } = await start({ rounds: `${SHORT} x2` });
  for (const [user, ranks] of [
    [alice, [3, 1]],
    [bob, [1, 2]],
    [carol, [2, 3]],
  ])
    for (const rank of ranks) await playRound(user, card, rank);
  return { ...table, card };
}

const medals = (message) =>
  textOf(message)
    .replaceAll('*', '')
    .match(/^(🥇|🥈|🥉|`#\d+`) .*/gmu);
const trophiesOf = async (user) =>
  medals((await user.command('stats')).message)?.map((line) => line.replace(/ · .*/, ''));

/** A moderator's page about a member in `/mod`. */
async function moderate({ discord }, member) {
  const moderator = discord.user(
    { id: '100', name: 'Ahab', permissions: ['ManageMessages'] },
    { guildId: SERVER },
  );
  return { moderator, page: (await moderator.command('mod', { member: member.id })).message };
}

test("the winners are posted, with each round's best game and seed a press away", async () => {
  const { close, member, stored, rows, now, card, bob, carol } = await played();
  const results = await close();
  expect(medals(results)).toEqual([
    '🥇 Bob · 5 points',
    '🥈 Alice · 4 points',
    '🥉 Carol · 3 points',
  ]);
  expect(textOf(results)).toMatch(/Round 1: .*\n\*\*Bob[^]*Round 2: .*\n\*\*Alice/);
  expect(labels(now(card))).toEqual(['Results']);

  const dave = member('Dave', 104);
  const { message: replay } = await dave.press(results, 'Round 2 replay');
  expect(isPrivate(replay)).toBe(true);
  expect(stored(replay).session).toMatchObject({ player: '101', round: 2 });
  const practice = await followUpOf(await dave.pick(results, /^Round 1/));
  expect(stored(practice).session).toMatchObject({
    cup: null,
    setup: rows('select seed from cup_rounds where round = 1')[0],
  });
  expect([await trophiesOf(bob), await trophiesOf(carol), await trophiesOf(dave)]).toEqual([
    ['🥇 Winter Cup'],
    ['🥉 Winter Cup'],
    undefined,
  ]);
});

test("anyone reaches a past cup's message, table and replays from the list", async () => {
  const { close, member, start, stored } = await played();
  const results = await close();
  await start({ name: 'Spring Cup' });
  const dave = member('Dave', 104);
  const { message: list } = await dave.command('cup');
  expect(textOf(list)).toMatch(/Spring Cup\*\*\nIt is open[^]*Winter Cup\*\*\nIt closed/);
  const { message: details } = await dave.pick(list, 'Winter Cup');
  expect(textOf(details)).toContain(
    `https://discord.com/channels/${SERVER}/${SERVER}/${results.id}`,
  );
  const { message: table } = await dave.press(details, 'Full table');
  const { message: hers } = await dave.pick(table, 'Carol');
  expect(textOf(hers)).toMatch(/Place 2, with 2 points[^]*Place 3, with 1 point/);
  expect(stored((await dave.press(hers, 'Round 2 replay')).message).session.player).toBe('103');
});

test('all who tie are named or counted, giving up earns no medal, and the table has pages', async () => {
  const { start, member, playRound, close, bob } = await cupServer();
  const { card } = await start({ rounds: 'Ishmael 1 turn' });
  await giveUp(bob, (await bob.press(card, 'Play')).message);
  for (let i = 1; i <= 12; i++) await playRound(member(`P${i}`, 200 + i), card, 0);
  const results = await close();
  expect(medals(results)).toHaveLength(10);
  expect(textOf(results)).toContain('2 more players tie');
  const { message: first } = await bob.press(results, 'Full table');
  expect(medals(first).slice(-2)).toEqual(['🥇 P5 · 13 points', '`#13` Bob (you) · 0 points']);
  expect(listed((await bob.press(first, 'Next')).message)[0].label).toBe('P6');
  expect(await trophiesOf(bob)).toBeUndefined();
});

test('a member who has left is not ranked or named, and is back on returning', async () => {
  const { close, server, alice, clock } = await played();
  server.removeMember(BOB.id);
  const results = await close();
  expect(medals(results)).toEqual(['🥇 Alice · 4 points', '🥈 Carol · 3 points']);
  expect(textOf(results)).not.toContain('Bob');

  server.setMember(BOB);
  clock.time += 600_000;
  expect(await trophiesOf(alice)).toEqual(['🥇 Winter Cup']);
  expect(medals((await alice.press(results, 'Full table')).message)[0]).toBe('🥇 Bob · 5 points');
});

test('a member who is barred before the close takes no place from anyone', async () => {
  const { close, bar, bob } = await played();
  bar(bob);
  const results = await close();
  expect(medals(results)).toEqual(['🥇 Alice · 3 points', '🥇 Carol · 3 points']);
  expect(textOf(results)).not.toContain('Bob');
  expect(await trophiesOf(bob)).toBeUndefined();
});

test('a strike after the close scores the cup again without that entry, and can be undone', async () => {
  const table = await played();
  const { close, alice, bob, runJobs, now } = table;
  const results = await close();
  const before = textOf(results);
  const { moderator, page } = await moderate(table, bob);
  const { message: struck } = await moderator.pick(page, /Winter Cup/);
  await runJobs();
  expect(medals(now(results))).toEqual(['🥇 Alice · 3 points', '🥇 Carol · 3 points']);
  expect(textOf(now(results)) + (await said(alice.press(results, 'Full table')))).not.toContain(
    'Bob',
  );
  expect([await trophiesOf(alice), await trophiesOf(bob)]).toEqual([['🥇 Winter Cup'], undefined]);
  expect(await said(bob.press(results, 'Details'))).toContain('has struck your result');

  await moderator.pick(struck, /Winter Cup/);
  await runJobs();
  expect(textOf(now(results))).toBe(before);
});

test('an entry that was struck before the close is restored as if it never had been', async () => {
  const table = await played();
  const { close, bob, carol, runJobs, now } = table;
  const { moderator, page } = await moderate(table, bob);
  const { message: struck } = await moderator.pick(page, 'Winter Cup · Cup of 23 December 2026');
  const results = await close();
  await deleteData(carol);
  await moderator.pick(struck, /Winter Cup/);
  await runJobs();
  expect(medals(now(results))).toEqual([
    '🥇 Bob · 5 points',
    '🥈 Alice · 4 points',
    '🥉 a former player · 3 points',
  ]);
});

test('a result is exported, and once it is deleted the others keep their places', async () => {
  const { close, bob, alice, runJobs, now, rows } = await played();
  const results = await close();
  expect((await exportOf(bob)).cups).toMatchObject([
    { result: { points: 5, rounds: [{ place: 1 }, { place: 2 }] } },
  ]);
  await deleteData(bob);
  await runJobs();
  expect(medals(now(results)).slice(0, 2)).toEqual([
    '🥇 a former player · 5 points',
    '🥈 Alice · 4 points',
  ]);
  expect(textOf(now(results))).not.toContain('Bob');
  expect(await trophiesOf(alice)).toEqual(['🥈 Winter Cup']);
  expect(rows('select * from cup_entries where player = ?', BOB.id)).toEqual([]);
});

test("deleting a barred member's data does not put their entry back", async () => {
  const { close, bob, alice, bar } = await played();
  const results = await close();
  bar(bob);
  await deleteData(bob);
  expect(medals((await alice.press(results, 'Full table')).message)[0]).toBe(
    '🥇 Alice (you) · 4 points',
  );
});

test("a server's cups go with its data, and the players keep their games", async () => {
  const { bot, rows, bob } = await played();
  await bot.services.writer.write(() => cup.eraseServer(bot.services, SERVER));
  for (const table of ['cups', 'cup_rounds', 'cup_entries', 'cup_posts'])
    expect(rows(`select * from ${table}`)).toEqual([]);
  expect(JSON.stringify((await bob.command('resume', { finished: true })).message)).toContain(
    'Cup, round 2',
  );
});

test('a bar after the close takes the member off the post until it is lifted', async () => {
  const table = await played();
  const { close, bob, runJobs, now } = table;
  const results = await close();
  const { moderator, page } = await moderate(table, bob);
  const { message: barred } = await moderator.press(page, 'Bar this member');
  await runJobs();
  expect(textOf(now(results))).not.toContain('Bob');
  await moderator.press(barred, 'Lift the bar');
  await runJobs();
  expect(medals(now(results))[0]).toBe('🥇 Bob · 5 points');
});

test('others see only the trophies that a player won in their own server', async () => {
  const { close, alice, discord } = await played();
  await close();
  const [elsewhere, hisElsewhere] = [ALICE, BOB].map((who) =>
    discord.user(who, { guildId: OTHER_SERVER }),
  );
  expect(await said(alice.command('stats', { member: BOB.id }))).toContain('🥇 **Winter Cup**');
  expect(await said(elsewhere.command('stats', { member: BOB.id }))).not.toContain('Winter');
  expect(await trophiesOf(hisElsewhere)).toEqual(['🥇 Winter Cup']);
});

test.each(['ko', 'ja'])(
  'seven rounds and the longest name fit every page, in %s',
  async (locale) => {
    const { start, playRound, close, bob, server } = await cupServer();
    server.locale = locale;
    const { card } = await start({ name: '*'.repeat(60), rounds: 'Ishmael 1 turn x7' });
    const button = (message, text) =>
      componentsOf(message).find(({ customId }) => customId.includes(`:${text} `)).customId;
    for (let round = 0; round < 7; round++) await playRound(bob, card);
    let message = await close();
    bob.locale = locale;
    for (const page of ['details', 'entrant', 'table', 'rules']) {
      ({ message } = await bob.pressId(message, button(message, page)));
      expect(englishIn(textOf(message).replace(/Bob|https:\S+/g, ''))).toEqual([]);
    }
  },
);
