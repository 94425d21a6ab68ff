import { expect, test } from 'vitest';
import { boardOf } from '../../../bench/support/player.ts';
import { makeCustomId } from '../../../src/discord/custom-id.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, followUpOf, labels, made, startTestBot } from '../../support/bot.ts';
import { party } from './support.ts';

const END = [/^End the party/, /^Yes/];

test("the page is private and leaves everyone's board, and only a leader moves it on", async () => {
  const { alice, bob, board, now, shown, session, stalled } = await party({ votes: 3 });
  await bob.press(board, /^Second/);
  const before = now();
  const his = await stalled(bob);
  expect([isPrivate(his), labels(his)]).toEqual([true, ['End the party…']]);
  expect(now()).toEqual(before);

  const hers = await stalled(alice);
  expect((await bob.press(hers, 'Play the leading move')).message.content).toContain('Only the');
  await alice.press(hers, 'Play the leading move');
  expect(session().log).toBe('second\n');
  expect(boardOf(now()).count).toBe(1);
  expect(shown()).not.toContain('1 of the 3 votes');
});

test('a move that no longer leads is not played', async () => {
  const { alice, bob, member, board, session, stalled } = await party({ votes: 3 });
  await bob.press(board, /^Second/);
  const page = await stalled(alice);
  for (const id of [200, 201]) await member(id).press(board, /^Defend/);
  expect((await alice.press(page, 'Play the leading move')).message.content).toContain('changed');
  expect(session().log).toBe('');
});

test.each(['ManageMessages', 'ManageGuild'])('ending asks first, even with %s', async (may) => {
  const { member, session, stalled, shown } = await party();
  const moderator = member(300, [may]);
  expect((await stalled(moderator, END[0])).content).toContain('End this party for everyone?');
  await stalled(moderator, END[0], 'Keep playing');
  expect(session().status).toBe('live');
  await stalled(moderator, ...END);
  expect(session().status).toBe('given-up');
  expect(shown()).toContain('ended early');
});

test('for others ending is a vote, which takes two even where anyone moves', async () => {
  const { bob, member, session, stalled, shown, now } = await party({ game: 'bargain', votes: 1 });
  await stalled(bob, ...END);
  await stalled(bob, ...END);
  expect(shown()).toContain('Ending the party has 1 of the 2 votes');
  await bob.press(now(), 'Withdraw my vote');
  await stalled(member(300), ...END);
  expect(session().status).toBe('live');
  await stalled(bob, ...END);
  expect(session().status).toBe('given-up');
});

test('where the bot cannot edit the board, it posts it again', async () => {
  const { discord } = await startTestBot();
  const alice = discord.user(ALICE, { channelId: '700', userInstall: true });
  const { message: board } = await alice.command('party', { game: 'ishmael' });
  await alice.press(board, /^Defend/);
  const { message: page } = await alice.press(board, /^Stalled/);
  const posted = await followUpOf(await alice.press(page, 'Play the leading move'));
  expect([isPrivate(posted), boardOf(posted).count]).toEqual([false, 1]);
});

test("an End button that the last release left in the board's message brings the board back", async () => {
  const { alice, board, session } = await party();
  const old = makeCustomId({ ...boardOf(board), action: 'giveup' }, 0);
  expect(textOf((await alice.pressId(board, old)).message)).toBe(textOf(board));
  expect(session().status).toBe('live');
});

/** Long enough that every press in a test is a double tap, until a restart forgets them. */
const QUICK = { doubleTapMs: 60_000, acknowledgedMs: 200 };

test('a double tap neither asks to end a party nor confirms it', async () => {
  const { alice, session, stalled, restart, discord } = await party({}, QUICK);
  const page = await stalled(alice);
  await alice.press(page, END[0]);
  expect(discord.message(page.id)).toEqual(page);
  await restart();
  const { message: question } = await alice.press(page, END[0]);
  await alice.press(question, END[1]);
  expect(session().status).toBe('live');
  await restart();
  await alice.press(question, END[1]);
  expect(session().status).toBe('given-up');
});

test("a double tap on a party's last move starts no new one", async () => {
  const { alice, board, rows } = await party({ votes: 1, turns: 2 }, QUICK);
  const { message: second } = await alice.press(board, /^Defend/);
  const { message: ending } = await alice.press(second, /^Defend/);
  await alice.press(ending, 'Start a new party');
  expect(rows('select status from sessions')).toEqual([{ status: 'ended' }]);
});

test('a double tap on an offer signs once and spends no turn', async () => {
  const { alice, board, stored, session } = await party(
    { game: 'bargain', votes: 1, seed: 'q52' },
    QUICK,
  );
  const { game, rules, state } = stored(board);
  expect(game.view.asks(state)).toBe(true);
  const signed = await made(alice, board, rules.moves(state)[0]);
  await made(alice, signed, rules.moves(stored(signed).state)[0]);
  expect(session().revision).toBe(1);
});

test('a double tap on a vote does not withdraw it', async () => {
  const { alice, board, shown } = await party({}, QUICK);
  await alice.press((await alice.press(board, /^Defend/)).message, 'Withdraw my vote');
  expect(shown()).toContain('1 of the 2 votes');
});

test('the second tap of a vote that played its move is not called late', async () => {
  const { alice, board, session } = await party({ votes: 1 });
  await alice.press(board, /^Defend/);
  const second = await alice.press(board, /^Defend/);
  await alice.command('help');
  expect([second.followUps, session().revision]).toEqual([[], 1]);
});
