import { expect, test } from 'vitest';
import { parseCustomId } from '../../../src/discord/custom-id.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { finish, followUpOf, giveUp, startTestBot } from '../../support/bot.ts';

const BATTLE = { seed: 'whale', turns: 3 };
const start = async (user, options = BATTLE) => (await user.command('ishmael', options)).message;
const asks = (message) => message.content.includes('marked as **assisted**');

async function finished(options) {
  const table = await startTestBot(options);
  const end = await finish(table.alice, await start(table.alice), /^Defend/);
  return {
    ...table,
    end,
    replay: async (user) => (await user.press(end, 'Watch the replay')).message,
  };
}

test('a replay says first that it marks a later try, and marks nothing until it is watched', async () => {
  const { bob, replay, stored } = await finished();
  const question = await replay(bob);
  expect([isPrivate(question), asks(question), question.embeds]).toEqual([true, true, []]);
  await bob.press(question, 'Do not watch');
  const board = await start(bob);
  expect(stored(board).session.assisted).toBe(false);

  const { message: page } = await bob.press(await replay(bob), 'Watch the replay');
  expect(textOf(page)).toContain("Replay of Alice's game · step 0 of 3");
  expect(stored(board).session.assisted).toBe(true);
  expect(asks(await replay(bob))).toBe(false);
});

test('it does not ask someone who has had their try, unless they have another under way', async () => {
  const { alice, bob, replay } = await finished();
  await finish(bob, await start(bob), /^First/);
  expect(asks(await replay(bob))).toBe(false);
  await start(alice, { ...BATTLE, turns: 5 });
  expect(asks(await replay(alice))).toBe(true);
});

test("a level's replay asks only someone who is in the middle of that level", async () => {
  const { alice, bob } = await startTestBot();
  const level = async (user) => (await user.command('shikon', { level: 1 })).message;
  const end = await giveUp(alice, await level(alice));
  expect(asks((await bob.press(end, 'Watch the replay')).message)).toBe(false);
  await level(bob);
  expect(asks((await bob.press(end, 'Watch the replay')).message)).toBe(true);
});

test("a turning point of Bargain's ending opens at its step, after the question too", async () => {
  const { alice, bob } = await startTestBot();
  const end = await finish(alice, (await alice.command('bargain', { seed: 'whale' })).message);
  const { customId, value, step } = componentsOf(end)
    .map((part) => ({ ...part, id: parseCustomId(part.value ?? part.customId) }))
    .map((part) => ({ ...part, step: part.id.action === 'replay' ? Number(part.id.text) : 0 }))
    .find(({ step }) => step > 0);
  const answer = await bob.pressId(end, customId, value && [value]);
  const question = value ? await followUpOf(answer) : answer.message;
  const { message } = await bob.press(question, 'Watch the replay');
  expect(message.embeds[0].author.name).toContain(`step ${step} of`);
});

test('a double tap neither posts two nor answers the question nor steps on', async () => {
  const { bob, end, replay, rows, discord, restart } = await finished({ acknowledgedMs: 200 });
  // Every press is then a double tap, until a restart forgets the first.
  await restart({ doubleTapMs: 60_000 });
  const question = await replay(bob);
  expect((await bob.press(end, 'Watch the replay')).message?.id ?? end.id).toBe(end.id);
  await bob.press(question, 'Watch the replay');
  expect(asks(discord.message(question.id))).toBe(true);
  expect(rows('select * from assistance')).toEqual([]);

  await restart({ doubleTapMs: 60_000 });
  const { message: page } = await bob.press(question, 'Watch the replay');
  expect(textOf((await bob.press(page, 'Next step')).message)).toContain('step 0 of 3');
});
