import { expect, onTestFinished, test, vi } from 'vitest';
import { launch, settingsFor } from '../../../bench/support/process.ts';
import { range } from '../../../src/engine/lists.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { saveServer } from '../../../src/sessions/records/servers.ts';
import { ALICE, BOB, followUpOf, SERVER, startTestBot, strictMock } from '../../support/bot.ts';
import { SOULSEED } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

/** The bot as a process of its own, killed outright between any two steps. */
async function killable() {
  const discord = await strictMock();
  const folder = tempFolder();
  let bot;
  const revive = async () => {
    bot?.child.kill('SIGKILL');
    await bot?.exited;
    bot = launch(SOULSEED, folder, { ...settingsFor(discord), TILES: 'off' });
    await bot.printed(/Ready/);
  };
  onTestFinished(() => bot.child.kill('SIGKILL'));
  await revive();
  const [alice, bob] = [{ ...ALICE, permissions: ['ManageGuild'] }, BOB].map((who) =>
    discord.user(who, { guildId: SERVER }),
  );
  return { discord, alice, bob, revive };
}

test('a post, a poll, a party and a duel come through a kill after every step', async () => {
  const { discord, alice, bob, revive } = await killable();
  const step = async (doing) => {
    const answer = await doing;
    await revive();
    return answer;
  };
  const setup = alice.command('setup', { hour: 0 });
  await vi.waitFor(() => expect(discord.posts()).toHaveLength(1), { interval: 1, timeout: 20_000 });
  await step(setup);
  expect(textOf((await step(bob.press(discord.posts()[0], 'Defend'))).message)).toContain(
    'You voted',
  );

  const { message: board } = await step(alice.command('party', { game: 'ishmael' }));
  await step(alice.press(board, /^Defend/));
  expect(textOf((await step(bob.press(board, /^Defend/))).message)).toContain('turn 2 of');

  const { message: card } = await step(alice.command('duel', { game: 'bargain' }));
  for (const user of [bob, alice]) {
    const own = await step(followUpOf(await user.press(card, 'Play')));
    const asked = await step(user.press(own, 'Give up'));
    await step(user.press(asked.message, 'Yes, give up'));
  }
  await vi.waitFor(() => expect(textOf(discord.message(card.id))).toContain('It is a draw'), {
    timeout: 20_000,
  });
  const titles = discord.posts().map(({ embeds }) => embeds[0].title);
  expect(titles).toEqual([...new Set(titles)]);
});

test('a hundred servers that are due at once meet no rate limit', async () => {
  const { discord, bot } = await startTestBot({ rateLimits: {} });
  for (const i of range(100)) {
    const guild = String(5000 + i);
    discord.server(guild).addBot();
    saveServer(bot.services.db, { guild, channel: guild, locale: 'en-GB' });
  }
  await discord.delivered();
  await bot.jobs.posts.wake();
  expect(discord.posts()).toHaveLength(100);
  expect(discord.botCalls.filter(({ status }) => status >= 400)).toEqual([]);
});
