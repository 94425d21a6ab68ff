import { expect, test } from 'vitest';
import { textOf } from '../../src/playground/stand-in/index.ts';
import { finish, giveUp, openTable } from '../support/bot.ts';

const stats = async (user, game) => textOf((await user.command('stats', { game })).message);

test('stats count games and wins, keep bests and chart recent form', async () => {
  const { alice, bob, stored } = await openTable();
  const ends = [];
  for (const label of [/^EGO/, /^Defend/]) {
    ends.push(
      await finish(alice, (await alice.command('ishmael', { seed: 'whale' })).message, label),
    );
  }
  await giveUp(alice, (await alice.command('ishmael')).message);
  await alice.command('ishmael');

  const shown = await stats(alice, 'ishmael');
  const { game, state } = stored(ends[0]);
  expect(shown).toContain(`Games: **3** · ${game.measures.wins}: **1** (33%)`);
  expect(game.result(state).bests).not.toEqual([]);
  for (const { name, text } of game.result(state).bests)
    expect(shown).toContain(`${name}: **${text}**`);
  expect(shown).toMatch(/last 2 games\n```\n100┤█ \n/);
  expect(await stats(bob, 'ishmael')).toContain('No finished game yet. Start one with `/ishmael`');
});

test('an assisted game sets no best', async () => {
  const { alice, rows } = await openTable();
  const { message } = await alice.command('ishmael');
  await alice.press(message, /^Hint/);
  await finish(alice, message, /^EGO/);
  expect(rows('select games, bests from tallies')).toEqual([{ games: 1, bests: '[]' }]);
});

test('a loss that is undone is no longer counted, and a lesson never is', async () => {
  const { alice } = await openTable();
  await finish(alice, (await alice.command('shikon', { lesson: 1 })).message);
  await giveUp(alice, (await alice.command('shikon', { lesson: 2 })).message);
  const lost = await finish(alice, (await alice.command('shikon', { seed: 'whale' })).message);
  expect(await stats(alice, 'shikon')).toContain('Games: **1**');

  const { message: reopened } = await alice.press(lost, 'Undo');
  expect(await stats(alice, 'shikon')).toContain('No finished game yet');
  await finish(alice, reopened);
  expect(await stats(alice, 'shikon')).toMatch(/Games: \*\*1\*\*[^]*last 1 game\n/);
});
