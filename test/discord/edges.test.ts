import { expect, test, vi } from 'vitest';
import { isPrivate } from '../../src/playground/mock-discord/index.ts';
import { movesOf } from '../../src/sessions/load.ts';
import { ALICE, codeOf, finish, startTestBot } from '../support/bot.ts';

test('when Discord refuses an answer, the player hears so, without their own text', async () => {
  const { discord, takeErrors } = await startTestBot();
  discord.server('5').blockedWords = /harpoon/i;
  const { message } = await discord
    .user(ALICE, { guildId: '5', userInstall: true })
    .command('bargain', { seed: 'harpoon' });
  expect([isPrivate(message), message.content]).toEqual([
    true,
    expect.stringMatching(/would not show my answer/),
  ]);
  expect(takeErrors()).toMatchObject([{ err: { status: 400 } }]);
});

test('a press that arrives after its window is not played, and the next one is', async () => {
  const { alice, bot, discord, stored } = await startTestBot();
  const { message } = await alice.command('ishmael');
  const calls = discord.calls;
  discord.ageNextEvent(10_000);
  await expect(alice.press(message, /^First/)).rejects.toThrow(/expired/);
  await vi.waitUntil(() => discord.calls > calls, 20_000);
  await alice.press(message, /^Defend/);
  expect(stored(message).session.revision).toBe(1);
  expect(movesOf(bot.services.db, stored(message).session)).toEqual(['defend']);
});

test.each([-3_600_000, 3_600_000])(
  'a clock that is %i ms out refuses nothing, and costs one call',
  async (skew) => {
    const { alice, discord, stored } = await startTestBot({ now: () => Date.now() + skew });
    const { message } = await alice.command('ishmael', { turns: 3 });
    const calls = discord.calls;
    expect(stored(await finish(alice, message, /^Defend/)).session.revision).toBe(3);
    expect(discord.calls - calls).toBe(4);
  },
);

test('where a card cannot be posted, Share says why and offers the code', async () => {
  const { alice, discord } = await startTestBot();
  const shared = async (user, before) => {
    const end = await finish(user, (await user.command('ishmael', { turns: 1 })).message);
    before?.();
    const { message } = await user.press(end, 'Share my result');
    expect([isPrivate(message), message.content.split('\n').at(-1)]).toEqual([true, codeOf(end)]);
    return message.content;
  };
  discord.server('5').everyone = ['ViewChannel', 'SendMessages', 'UseApplicationCommands'];
  expect(await shared(discord.user(ALICE, { guildId: '5', userInstall: true }))).toMatch(
    /to you alone/,
  );
  expect(
    await shared(alice, () => discord.failNext({ on: 'callback', status: 400, code: 50083 })),
  ).toMatch(/archived/);
});

test('the limit on starts comes before a paste is read', async () => {
  const { alice } = await startTestBot();
  const paste = async () =>
    (await alice.command('play', { code: 'ish1 '.repeat(5) })).message.content;
  for (let i = 0; i < 30; i++) expect(await paste()).toMatch(/mistyped/);
  expect(await paste()).toMatch(/30 games a minute/);
});

test.each([
  ['permissions', (command) => ({ ...command, default_member_permissions: '8' })],
  [
    'localizations',
    (command) => ({
      ...command,
      description_localizations: { ...command.description_localizations, fr: 'Un jeu' },
    }),
  ],
  [
    'autocomplete',
    (command) => ({
      ...command,
      options: command.options.with(0, { ...command.options[0], autocomplete: true }),
    }),
  ],
])('a command that differs only in its %s is registered again', async (_, changed) => {
  const { discord, restart } = await startTestBot();
  const [first, ...rest] = discord.commands();
  discord.setCommands([changed(first), ...rest]);
  await restart();
  expect(discord.commands()[0]).toEqual({ ...first, version: expect.anything() });
});
