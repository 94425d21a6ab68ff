import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { ALICE, BOB, finish, giveUp, made, OTHER_SERVER, startTestBot } from '../../support/bot.ts';
import { inEnglish } from '../../support/words.ts';

const SIMPLE = { rules: 'simple', 'unlimited-ego': true };

const stats = async (user, game) => textOf((await user.command('stats', { game })).message);

test('stats count games and wins, keep bests and tell recent form', async () => {
  const { alice, bob, stored } = await startTestBot();
  const ends = [];
  for (const label of [/^EGO/, /^Defend/]) {
    ends.push(
      await finish(
        alice,
        (await alice.command('ishmael', { seed: 'whale', ...SIMPLE })).message,
        label,
      ),
    );
  }
  await giveUp(alice, (await alice.command('ishmael', SIMPLE)).message);
  await alice.command('ishmael');

  const shown = await stats(alice, 'ishmael');
  const { game, rules, state } = stored(ends[0]);
  const { t } = inEnglish(game);
  expect(shown).toContain(`Games: **3** · ${t('game-wins')}: **1** (33%)`);
  expect(rules.result(state).bests).not.toEqual([]);
  for (const { name, text } of rules.result(state).bests)
    expect(shown).toContain(`${t(name)}: **${t(text)}**`);
  expect(shown).toMatch(/over the last 2 games: \*\*\d+\*\* of 100 on average/);
  expect(await stats(bob, 'ishmael')).toContain('No finished game yet. Start one with `/ishmael`');
});

test('an assisted game sets no best', async () => {
  const { alice, rows } = await startTestBot();
  const { message } = await alice.command('ishmael', SIMPLE);
  await alice.press(message, /^Hint/);
  await finish(alice, message, /^EGO/);
  expect(rows('select games, bests from tallies')).toEqual([{ games: 1, bests: '[]' }]);
});

test('a first ending is final, playing on from it is practice, and a lesson never counts', async () => {
  const { alice, stored } = await startTestBot();
  await finish(alice, (await alice.command('shikon', { lesson: 1 })).message);
  await giveUp(alice, (await alice.command('shikon', { lesson: 2 })).message);
  const lost = await finish(alice, (await alice.command('shikon', { seed: 'whale' })).message);
  expect(await stats(alice, 'shikon')).toContain('Games: **1**');

  const before = [
    await stats(alice, 'shikon'),
    (await alice.press(lost, 'Share my result')).message.embeds,
  ];

  let message = await made(alice, lost, 'restart');
  expect(textOf(message)).toContain('your first ending is the one that counts');
  for (const move of stored(message).state.puzzle.solution.split(','))
    message = await made(alice, message, move);

  expect(textOf(message)).toContain('The realm is pure');
  expect([
    await stats(alice, 'shikon'),
    (await alice.press(message, 'Share my result')).message.embeds,
  ]).toEqual(before);
});

test("a daily streak stands under its game's name, and under no set of rules", async () => {
  const { alice } = await startTestBot();
  await finish(alice, (await alice.command('daily', { game: 'ishmael' })).message);
  const { fields } = (await alice.command('stats')).message.embeds[0];
  expect(fields.filter(({ value }) => value.includes('**1 day**'))).toMatchObject([
    { name: '🔥 Daily streaks', value: expect.stringContaining('Ishmael') },
  ]);
});

test("another member's record is what this server's standings show, and nothing else", async () => {
  const { alice, bob, discord } = await startTestBot();
  const recordFor = async (user) =>
    textOf((await user.command('stats', { member: ALICE.id })).message);
  await finish(alice, (await alice.command('bargain', { private: true })).message);
  expect(await recordFor(bob)).toMatch(/no public record/);

  await finish(alice, (await alice.command('daily', { game: 'ishmael' })).message);
  expect(await recordFor(bob)).toMatch(/Alice[^]*Ishmael.*from 1 daily, in place 1 of 1/);
  expect(await recordFor(bob)).not.toContain('Bargain');
  discord.user(ALICE, { guildId: OTHER_SERVER });
  expect(await recordFor(discord.user(BOB, { guildId: OTHER_SERVER }))).toMatch(/no public record/);
});
