import { expect, test, vi } from 'vitest';
import { boardOf } from '../../../bench/support/player.ts';
import { makeCustomId } from '../../../src/discord/custom-id.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { parseSeed } from '../../../src/sessions/seeds/seeds.ts';
import {
  ALICE,
  askCode,
  BOB,
  codeOf,
  deleteData,
  finish,
  giveUp,
  labels,
  made,
  OTHER_SERVER,
  SERVER,
  startTestBot,
} from '../../support/bot.ts';

const UPDATE = 7;

async function begun(options = {}) {
  const table = await startTestBot(options);
  const { message } = await table.alice.command('ishmael', { seed: 'whale', turns: 3 });
  return { ...table, message, revision: () => table.stored(message).session.revision };
}

test.each([
  ['a server', { guildId: SERVER }],
  ['a thread', { guildId: SERVER, channelId: '77', thread: true }],
  ['a DM', {}],
  ['a server without the bot', { guildId: '5', userInstall: true }],
  ["a friend's DM", { userInstall: true }],
])('a battle is played in %s, with one call for each press', async (_, place) => {
  const { discord, stored } = await startTestBot();
  const player = discord.user(ALICE, place);
  let { message } = await player.command('ishmael', { turns: 3 });
  const calls = discord.calls;
  for (let turn = 0; turn < 3; turn++) {
    const answer = await player.press(message, /^Defend/);
    expect([answer.type, answer.message.id]).toEqual([UPDATE, message.id]);
    message = answer.message;
  }
  expect(discord.calls - calls).toBe(3);
  expect(stored(message).session.status).toBe('ended');
});

test('buttons work a year later, after a restart', async () => {
  const { alice, message, restart, clock, revision } = await begun();
  clock.time += 365 * 86_400_000;
  await restart();
  await alice.press(message, /^First/);
  expect(revision()).toBe(1);
});

test('a double click makes one move, and both presses get the new board', async () => {
  const { alice, message, revision } = await begun();
  const [one, two] = await Promise.all([
    alice.press(message, /^First/),
    alice.press(message, /^First/),
  ]);
  expect(revision()).toBe(1);
  expect(textOf(two.message)).toBe(textOf(one.message));
});

test('a repeated event makes one move or one game, and gets one answer', async () => {
  const { alice, discord, message, revision, rows } = await begun();
  const calls = discord.calls;
  discord.repeatNextEvent();
  await alice.press(message, /^First/);
  discord.repeatNextEvent();
  await alice.command('ishmael');
  await alice.command('help');
  expect([revision(), rows('select id from sessions').length, discord.calls - calls]).toEqual([
    1, 2, 3,
  ]);
});

test('a press on an old copy of the board only redraws it', async () => {
  const { alice, message, revision } = await begun();
  const { message: copy } = await alice.command('resume');
  const moved = await alice.press(copy, /^Defend/);
  const redrawn = await alice.press(message, /^First/);
  expect(revision()).toBe(1);
  expect(textOf(redrawn.message)).toBe(textOf(moved.message));
});

test("someone else's press changes nothing, and offers them the seed", async () => {
  const { bob, message, revision, stored } = await begun();
  for (const label of [/^First/, /^Hint/, 'Give up']) {
    const { message: reply } = await bob.press(message, label);
    expect([isPrivate(reply), labels(reply)]).toEqual([true, ['Play this seed']]);
  }
  expect([revision(), stored(message).session.hinted]).toEqual([0, false]);

  const { message: theirs } = await bob.press(
    (await bob.press(message, /^First/)).message,
    'Play this seed',
  );
  expect(stored(theirs).session.player).toBe(bob.id);
  expect(stored(theirs).state).toEqual(stored(message).state);
});

test('a button that is damaged, or from another release, redraws its board or points to /resume', async () => {
  const { alice, bob, message, revision } = await begun();
  const [{ customId }] = componentsOf(message);
  const board = boardOf(message);
  const unknown = [
    customId.slice(0, -1),
    customId.replace('first', 'defend'),
    makeCustomId({ ...board, action: 'constructor' }, 0),
    makeCustomId({ ...board, action: 'switch', text: '{"turns":3}' }, 0),
    makeCustomId({ action: 'rules', session: 0, count: 0, text: 'ishmael' }, 0),
  ];
  const { message: help } = await alice.command('help');
  for (const id of unknown) {
    const redrawn = await alice.pressId(message, id);
    expect([redrawn.type, textOf(redrawn.message)]).toEqual([UPDATE, textOf(message)]);
  }
  for (const [user, pressed] of [
    [bob, message],
    [alice, help],
  ]) {
    const { message: reply } = await user.pressId(pressed, unknown[0]);
    expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringContaining('`/resume`')]);
  }
  expect(revision()).toBe(0);
});

test('an error after the move is written rolls it back and says so', async () => {
  const { alice, message, revision, takeErrors } = await begun();
  vi.spyOn(ishmael.view, 'board').mockImplementationOnce(() => {
    throw new Error('Cannot draw');
  });
  const { message: reply } = await alice.press(message, /^First/);
  expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringMatching(/rolled back/)]);
  expect(revision()).toBe(0);
  expect(takeErrors()).toMatchObject([{ level: 'error', err: { message: 'Cannot draw' } }]);

  await alice.press(message, /^First/);
  expect(revision()).toBe(1);
});

test('giving up asks first, and then ends the game on every copy', async () => {
  const { alice, message, stored } = await begun();
  const asked = await alice.press(message, 'Give up');
  const kept = await alice.press(asked.message, 'Keep playing');
  expect(labels(kept.message)).toEqual(labels(message));

  const over = await giveUp(alice, kept.message);
  expect(textOf(over)).toMatch(/given up/);
  expect(labels((await alice.press(message, /^First/)).message)).toEqual(labels(over));
  expect(stored(over).session.status).toBe('given-up');
  expect((await alice.command('resume')).message.content).toMatch(/no unfinished game/);
});

test('the end screen starts the same seed or a new one', async () => {
  const { alice, message, stored, rows } = await begun();
  const end = await finish(alice, message, /^Defend/);
  const same = await alice.press(end, 'New game, same seed');
  expect(await askCode(alice, same.message)).toBe(codeOf(end));
  expect(rows('select id from sessions')).toHaveLength(2);

  const { session } = stored((await alice.press(end, 'New game, new seed')).message);
  expect(session.setup.seed).not.toBe('whale');
  expect(session.options.turns).toBe(3);
});

test('/help leads to each game on one screen, as does the Rules button of any board', async () => {
  const { alice, bob } = await startTestBot();
  const { message: help } = await alice.command('help');
  const { message: rules } = await alice.press(help, 'Bargain');
  const { message: board } = await alice.press(rules, 'Start a game here');
  const { message: shown } = await bob.press(board, 'Rules');
  expect([isPrivate(shown), shown.embeds]).toEqual([true, rules.embeds]);
});

test('a seed or a name is never markdown or a mention', async () => {
  const { discord, bob } = await startTestBot();
  const seed = '@everyone <@102> **b** [a](http://x.example) `c`.';
  const mallory = discord.user({ id: '103', name: '<@102> *@here*' }, { guildId: SERVER });
  const { message } = await mallory.command('ishmael', { seed, turns: 1 });
  const [{ author, ...embed }] = message.embeds;
  // Discord draws no markdown there. The link is made of look-alikes, and the seed is still the same.
  const shown = author.name.split('Seed: ')[1];
  expect([shown.includes('://'), shown.includes('x.example'), parseSeed(shown)]).toEqual([
    false,
    false,
    seed,
  ]);
  expect(JSON.stringify([message.content, embed])).not.toContain('everyone');

  const { message: refusal } = await bob.press(message, /^First/);
  expect(refusal.content).toContain(String.raw`\<\@102\> \*\@here\*`);
});

test('a seed is read forgivingly, and an overlong one is refused', async () => {
  const { alice, message, stored } = await begun();
  const typed = await alice.command('ishmael', { seed: ' "ＷＨＡＬＥ\u200b" ', turns: 3 });
  expect(stored(typed.message).session.setup).toEqual(stored(message).session.setup);
  const long = await alice.command('ishmael', { seed: 'x'.repeat(65) });
  expect([isPrivate(long.message), long.message.content]).toEqual([
    true,
    expect.stringMatching(/64 characters/),
  ]);
});

test('a player may start 30 games a minute, and their presses are not throttled', async () => {
  const { alice, bob, clock, message, revision } = await begun();
  for (let started = 1; started < 30; started++) {
    expect(isPrivate((await alice.command('ishmael')).message)).toBe(false);
  }
  clock.time += 59_000;
  const { message: refusal } = await alice.command('bargain');
  expect([isPrivate(refusal), refusal.content]).toEqual([
    true,
    expect.stringMatching(/30 games a minute.*1 second/),
  ]);
  expect(isPrivate((await bob.command('ishmael')).message)).toBe(false);
  await finish(alice, message, /^Defend/);
  expect(revision()).toBe(3);

  clock.time += 1000;
  expect(isPrivate((await alice.command('ishmael')).message)).toBe(false);
});

test('a refused move is told above a board that is as it was', async () => {
  const { alice } = await startTestBot();
  const { message: board } = await alice.command('ishmael', { seed: 'whale', ego: 0 });
  const [{ description, ...before }] = board.embeds;
  const [{ description: told, ...after }] = (await made(alice, board, 'ego')).embeds;

  expect(told).toBe(`🚫 **No move was made.** You have no EGO left.

${description}`);
  expect(after).toEqual(before);
});

test('a live board has no code and no note on embeds, and its ending has the code', async () => {
  const { alice, bob, message } = await begun();
  const code = await askCode(bob, message);
  expect([message.content, textOf(message).includes(code)]).toEqual(['', false]);
  expect(codeOf(await finish(alice, message))).toBe(code);
  for (const page of [await alice.press(message, 'Rules'), await alice.command('help')])
    expect(page.message.content).toMatch(/turn on .*embeds/);
});

test('a server can hide typed seeds, and its codes then do not spell them out', async () => {
  const { alice, discord, stored } = await startTestBot();
  discord.server(SERVER).setMember({ ...ALICE, permissions: ['ManageGuild'] });
  await alice.command('setup', { 'hide-seeds': true });
  const { message } = await alice.command('ishmael', { seed: 'harpoon you', turns: 1 });
  const code = await askCode(alice, message);
  const end = await finish(alice, message);
  const shown = [
    message,
    end,
    (await alice.press(end, 'Share my result')).message,
    (await alice.press(end, 'Watch the replay')).message,
    (await alice.command('resume', { finished: true })).message,
  ];
  expect(JSON.stringify([code, shown])).not.toMatch(/harpoon/i);

  const elsewhere = discord.user(BOB, { guildId: OTHER_SERVER });
  const { message: again } = await elsewhere.command('play', { code });
  expect(stored(again).session.setup).toEqual(stored(end).session.setup);
  const { message: dealt } = await alice.command('bargain');
  expect(textOf(dealt)).toContain(stored(dealt).session.setup.seed);
});

test('no id is used twice, even after the clock goes back and the latest game is deleted', async () => {
  const { alice, bob, clock, stored } = await startTestBot();
  clock.time += 86_400_000;
  await bob.command('ishmael');
  clock.time -= 86_400_000;
  const { message: theirs } = await alice.command('ishmael');
  const { id } = stored(theirs).session;
  await deleteData(alice);

  const { message: next } = await bob.command('ishmael', { private: true });
  expect(stored(next).session.id).toBeGreaterThan(id);
  expect((await alice.press(theirs, /^First/)).message.content).toMatch(/no longer stored/);
});
