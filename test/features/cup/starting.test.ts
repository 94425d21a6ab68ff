import { expect, test } from 'vitest';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { inputsOf } from '../../../src/playground/mock-discord/labels.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { saveServer } from '../../../src/sessions/records/servers.ts';
import { ALICE, labels, OTHER_SERVER, SERVER } from '../../support/bot.ts';
import { cupServer, DAY, ROLE, said } from './support.ts';

const stamp = (time) => `<t:${Date.parse(time) / 1000}:F>`;
const valuesIn = (form) => inputsOf(form).map(({ value }) => value);

test("the form's defaults make a weekend cup of three rounds, on the server's clock", async () => {
  const { alice, bob, bot, discord, clock, runJobs, posts, pingRole, now } = await cupServer();
  await pingRole();
  saveServer(bot.services.db, { guild: SERVER, locale: 'en-GB', zone: 'Asia/Seoul' });
  const form = await alice.press((await alice.command('cup')).message, 'Start a cup');
  const { message: page } = await alice.submit(form);
  expect(isPrivate(page)).toBe(true);
  expect(textOf(page)).toContain(`I ping <@&${ROLE}>`);

  await runJobs();
  const [announcement] = posts();
  expect(textOf(announcement)).toContain('Weekend Cup');
  expect(textOf(announcement)).toContain(`opens on ${stamp('2026-12-25T18:00+09:00')}`);
  expect(textOf(announcement)).toContain(`closes on ${stamp('2026-12-27T22:00+09:00')}`);
  expect(textOf(announcement)).toMatch(
    /Round 1: Ishmael .*Limbus rules.*\nRound 2: Bargain\nRound 3: Ichirei Shikon\n/,
  );
  expect(textOf(announcement)).toMatch(/scored by place.*A tie goes to/);
  expect(discord.pings).toEqual([]);
  expect(await said(alice.press(page, 'Cup rules'))).toMatch(
    /scored by place[^]*Places in Bargain/,
  );
  expect(await said(bob.press(announcement, 'Play'))).toContain('has not opened yet');

  clock.time += 2 * DAY;
  await runJobs();
  await runJobs();
  expect(posts()).toHaveLength(2);
  expect(discord.pings.splice(0)).toHaveLength(1);
  for (const post of posts()) expect(textOf(now(post))).toContain('is open until');
  expect(labels((await bob.press(announcement, 'Play')).message)).toContain('Give up');
});

test('on a Saturday it opens at once, and an emptied box takes its default', async () => {
  const { clock, start } = await cupServer();
  clock.time += 3 * DAY;
  const { card } = await start({ name: '', rounds: ' ', opens: '', runs: '' });
  expect(textOf(card)).toMatch(/Weekend Cup[^]*Round 3/);
  expect(textOf(card)).toContain(`open until ${stamp('2026-12-27T22:00Z')}`);
});

test.each([
  ['ko', '주말 컵', '일령사혼 어려움', '일령사혼 (어려움)'],
  ['ja', '週末カップ', '一霊四魂 むずかしい', '一霊四魂（むずかしい）'],
])('in %s, the form and the message are in that language', async (locale, name, typed, shown) => {
  const { alice, server, runJobs, posts } = await cupServer();
  alice.locale = server.locale = locale;
  const list = (await alice.command('cup')).message;
  await alice.submitEntries(await alice.press(list, labels(list)[0]), { rounds: [typed] });
  await runJobs();
  expect(textOf(posts()[0])).toContain(name);
  expect(textOf(posts()[0])).toContain(shown);
  expect(textOf(posts()[0])).not.toMatch(/[a-z]{3}/);
});

test.each([
  [{ name: 'n'.repeat(4000) }, 'up to 60 characters, and that one has 4,000'],
  [{ opens: '26 Dec', runs: 'until 24 Dec' }, 'end before it opens'],
  [{ runs: '15 days' }, 'up to 14 days'],
  [{ rounds: 'Bargain\n@everyone https://chess.example' }, 'I found no game'],
  [{ rounds: 'Shikon brutal' }, 'nor an option of Shikon'],
])('a bad form changes nothing, and comes back as it was typed: %#', async (bad, why) => {
  const { alice, submit, rows, runJobs, posts } = await cupServer();
  const typed = { name: 'Mine', rounds: 'Bargain', opens: 'now', runs: '1 day', ...bad };
  const refusal = await submit(typed);
  expect(isPrivate(refusal)).toBe(true);
  expect(textOf(refusal)).toContain(why);
  expect(textOf(refusal)).not.toContain('https://');
  await runJobs();
  expect([...rows('select * from cups'), ...posts()]).toEqual([]);

  const form = await alice.press(refusal, 'Correct the form');
  expect(valuesIn(form)).toEqual(Object.values(typed));
  expect(form.modal.components[0].content).toContain(why);
  const mended = { name: ['Mine'], rounds: ['Bargain'], opens: ['now'], runs: ['1 day'] };
  expect(await said(alice.submitEntries(form, mended))).toContain('Your cup is set up');
});

test('a server has three at a time, even from a form that was already open', async () => {
  const { alice, start, rows, clock, discord } = await cupServer();
  const early = await alice.command('cup', { start: 'Fourth' });
  await start({ runs: '1 day' });
  await start();
  await start({ opens: 'Friday' });
  expect(await said(alice.command('cup', { start: 'Fourth' }))).toContain('3 cups at a time');
  const { message: refusal } = await alice.submit(early);
  expect(textOf(refusal)).toContain('3 cups at a time');
  expect(rows('select * from cups')).toHaveLength(3);

  const elsewhere = discord.user(
    { ...ALICE, permissions: ['ManageGuild'] },
    { guildId: OTHER_SERVER },
  );
  expect((await elsewhere.command('cup', { start: 'Theirs' })).modal).toBeDefined();
  clock.time += DAY;
  expect(valuesIn(await alice.press(refusal, 'Correct the form'))[0]).toBe('Fourth');
});

test('only managers start one, which is checked again at each step', async () => {
  const { alice, bob, server, rows, discord, bar } = await cupServer();
  const refusal = '**Manage Events** or **Manage Server**';
  const { message: list } = await bob.command('cup');
  expect(labels(list)).toEqual([]);
  expect(await said(bob.command('cup', { start: 'Mine' }))).toContain(refusal);
  expect(await said(discord.user(ALICE, {}).command('cup'))).toContain('in a server');

  const { message: hers } = await alice.command('cup');
  const form = await alice.press(hers, 'Start a cup');
  server.setMember({ ...ALICE, permissions: [] });
  expect(await said(alice.submit(form))).toContain(refusal);
  expect(await said(alice.press(hers, 'Start a cup'))).toContain(refusal);

  server.setMember({ ...ALICE, permissions: ['ManageGuild'] });
  bar(alice);
  expect(await said(alice.press(hers, 'Start a cup'))).toContain('barred');
  expect(rows('select * from cups')).toEqual([]);
});

test('it says at the start that the bot cannot post there, or cannot ping the role', async () => {
  const { alice, server, pingRole, start } = await cupServer();
  server.setChannel(SERVER, { overwrites: [{ id: BOT.id, deny: ['EmbedLinks'] }] });
  expect(await said(alice.command('cup', { start: 'Mine' }))).toMatch(
    /could not post.*Embed Links/,
  );
  server.setChannel(SERVER, { overwrites: [] });
  await pingRole(false);
  expect(textOf((await start()).page)).toContain('I cannot ping');
});

test('links, invites and mentions in a name are never live', async () => {
  const { bob, start, playRound, close } = await cupServer();
  const { card, page } = await start({ name: 'discord.gg/evil [a](https://b.example) @everyone' });
  const board = await playRound(bob, card);
  const shown = [
    card,
    page,
    board,
    await close(),
    (await bob.command('cup')).message,
    (await bob.command('stats')).message,
  ];
  for (const message of shown) {
    expect(JSON.stringify(message)).toContain('evil');
    expect(JSON.stringify(message)).not.toMatch(/discord\\*\.gg|\/\/b\\*\.example/);
  }
});
