import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { finish, giveUp, made, startTestBot } from '../../support/bot.ts';
import { inEnglish } from '../../support/words.ts';

const stats = async (user, game) => textOf((await user.command('stats', { game })).message);

test('stats count games and wins, keep bests and chart recent form', async () => {
  const { alice, bob, stored } = await startTestBot();
  const ends = [];
  for (const label of [/^EGO/, /^Defend/]) {
    ends.push(
      await finish(alice, (await alice.command('ishmael', { seed: 'whale' })).message, label),
    );
  }
  await giveUp(alice, (await alice.command('ishmael')).message);
  await alice.command('ishmael');

  const shown = await stats(alice, 'ishmael');
  const { game, rules, state } = stored(ends[0]);
  const { say } = inEnglish(game);
  expect(shown).toContain(`Games: **3** · ${say('game-wins')}: **1** (33%)`);
  expect(rules.result(state).bests).not.toEqual([]);
  for (const { name, text } of rules.result(state).bests)
    expect(shown).toContain(`${say(name)}: **${say(text)}**`);
  expect(shown).toMatch(/last 2 games\n```\n100┤█ \n/);
  expect(await stats(bob, 'ishmael')).toContain('No finished game yet. Start one with `/ishmael`');
});

test('an assisted game sets no best', async () => {
  const { alice, rows } = await startTestBot();
  const { message } = await alice.command('ishmael', { turns: 12 });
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

  const before = [await stats(alice, 'shikon'), (await alice.press(lost, 'Share')).message.embeds];

  let { message } = await alice.press(lost, 'Restart');
  expect(textOf(message)).toContain('Practice: your first ending stands');
  for (const move of stored(message).state.puzzle.solution.split(','))
    message = await made(alice, message, move);

  expect(textOf(message)).toContain('The realm is pure');
  expect([
    await stats(alice, 'shikon'),
    (await alice.press(message, 'Share')).message.embeds,
  ]).toEqual(before);
});
