import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { finish, followUpOf, labels, startTestBot } from '../../support/bot.ts';

test('/help lists every command, and leads to seeds, private games, lessons and sharing', async () => {
  const { alice, discord, stored } = await startTestBot();
  const { message: help } = await alice.command('help');
  const { message: rules } = await alice.press(help, /Shikon/);
  expect(textOf((await alice.press(rules, /^Start lesson 1/)).message)).toContain('Lesson 1');

  const { message: commands } = await alice.press(help, 'All commands');
  for (const { name } of discord.commands()) expect(textOf(commands)).toContain(`\`/${name}\``);
  const { message: back } = await alice.press(commands, 'Back to the overview');
  const { message: page } = await alice.press(back, /sharing/);
  expect(textOf(page)).toMatch(/seed[^]*Share my result[^]*replay[^]*private/);

  const form = await alice.press(page, 'Play a seed or code');
  const { message: seeded } = await alice.submitEntries(form, {
    text: ['Salt Moth 7'],
    choice: ['bargain'],
  });
  expect(stored(seeded).session).toMatchObject({ game: 'bargain', setup: { seed: 'salt moth 7' } });

  const { message: hidden } = await alice.press(page, 'Play Ishmael in private');
  expect(isPrivate(hidden)).toBe(true);
  await finish(alice, hidden);
  const { message: list } = await alice.press(page, 'Finished games');
  expect(labels(await followUpOf(await alice.pick(list, /Ishmael/)))).toEqual(
    expect.arrayContaining(['Share my result', 'Watch the replay']),
  );
});

test('a page of rules says which of how many it is', async () => {
  const { alice } = await startTestBot();
  const { message } = await alice.command('help', { game: 'shikon' });

  expect(textOf(message)).toContain('Page 1 of 4');
  expect(textOf((await alice.press(message, 'Next')).message)).toContain('Page 2 of 4');
});

test('every page of help fits Discord in every language, with a fourth and a sixth game too', async () => {
  const { alice } = await startTestBot();
  onTestFinished(() => GAMES.splice(3));
  for (const id of ['fourth', 'fifth', 'sixth']) {
    GAMES.push({ ...GAMES[1], id });
    for (alice.locale of ['en-GB', 'ko', 'ja']) {
      const { message: help } = await alice.command('help');
      const buttons = componentsOf(help);
      expect(buttons).toHaveLength(GAMES.length + 2);
      // The mock refuses a message that is over a limit.
      for (const { customId } of buttons) await alice.pressId(help, customId);
      for (const command of ['stats', 'leaderboard'])
        expect((await alice.command(command)).message.embeds).toHaveLength(1);
    }
  }
});
