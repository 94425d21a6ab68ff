import { expect, test, vi } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import {
  ALICE,
  codeOf,
  finish,
  giveUp,
  labels,
  made,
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

test('an unknown or mangled id gets a private explanation', async () => {
  const { alice, message, revision } = await begun();
  const [{ customId }] = componentsOf(message);
  for (const id of [
    'nonsense',
    customId.slice(0, -1),
    customId.replace('first', 'defend'),
    '__proto__',
  ]) {
    const { message: reply } = await alice.pressId(message, id);
    expect([isPrivate(reply), reply.content]).toEqual([
      true,
      expect.stringMatching(/do not know that button/),
    ]);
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

test('/resume lists several games, in pages, and keeps a private one private', async () => {
  const { alice, clock, stored } = await startTestBot();
  await alice.command('bargain', { seed: '🐋'.repeat(64), private: true });
  for (const i of range(25)) {
    clock.time += 1;
    await alice.command('ishmael', { seed: `game ${i}` });
  }
  const { message: list } = await alice.command('resume');
  const { message: latest } = await alice.pick(list, /game 24/);
  expect([isPrivate(latest), stored(latest).session.seed]).toEqual([false, 'game 24']);

  const { message: older } = await alice.press(list, 'Next');
  expect(isPrivate((await alice.pick(older, /Bargain/)).message)).toBe(true);
});

test('the end screen starts the same seed or a new one, once for a double click', async () => {
  const { alice, message, stored, rows } = await begun({ deferredMs: 300 });
  const end = await finish(alice, message, /^Defend/);
  const [same] = await Promise.all([alice.press(end, 'Same seed'), alice.press(end, 'Same seed')]);
  expect(codeOf(same.message)).toBe(codeOf(message));
  expect(rows('select id from sessions')).toHaveLength(2);

  const { session } = stored((await alice.press(end, 'New seed')).message);
  expect(session.seed).not.toBe('whale');
  expect(session.options.turns).toBe(3);
});

test('/help leads to each game on one screen, as does the Rules button of any board', async () => {
  const { alice, bob } = await startTestBot();
  const { message: help } = await alice.command('help');
  for (const { name } of alice.commands())
    if (name !== 'help') expect(textOf(help)).toContain(`/${name}`);

  const { message: rules } = await alice.press(help, 'Bargain');
  const { message: board } = await alice.press(rules, 'Play');
  const { message: shown } = await bob.press(board, 'Rules');
  expect([isPrivate(shown), shown.embeds]).toEqual([true, rules.embeds]);
});

test('a seed or a name is never markdown or a mention', async () => {
  const { discord, bob } = await startTestBot();
  const seed = '@everyone <@102> **b** [a](http://x.example) `c`.';
  const mallory = discord.user({ id: '103', name: '<@102> *@here*' }, { guildId: SERVER });
  const { message } = await mallory.command('ishmael', { seed, turns: 1 });
  const [{ footer, ...embed }] = message.embeds;
  expect(footer.text).toContain(`Seed: ${seed}`);
  expect(JSON.stringify([message.content, embed])).not.toContain('everyone');

  const { message: refusal } = await bob.press(message, /^First/);
  expect(refusal.content).toContain(String.raw`\<\@102\> \*\@here\*`);
});

test('a seed is read forgivingly, and an overlong one is refused', async () => {
  const { alice, message } = await begun();
  const typed = await alice.command('ishmael', { seed: ' "ＷＨＡＬＥ\u200b" ', turns: 3 });
  expect(textOf(typed.message)).toBe(textOf(message));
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

test("a refused move is told in the footer's place, and the board is as it was", async () => {
  const { alice } = await startTestBot();
  const { message: board } = await alice.command('ishmael', { seed: 'whale', ego: 0 });
  const [{ footer, ...before }] = board.embeds;
  const [{ footer: told, ...after }] = (await made(alice, board, 'ego')).embeds;

  expect(told.text).toBe('🚫 No move made\nYou have no EGO left.');
  expect(footer.text.split('\n')).toHaveLength(2);
  expect(after).toEqual(before);
});
