import { vi } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { BOB, followUpOf, labels, SERVER, startTestBot } from '../../support/bot.ts';

export const CAROL = { id: '103', name: 'Carol' };
export const HOUR = 3_600_000;

/** Alice has posted a challenge. */
export async function challenged(options = { opponent: BOB.id }, botOptions = {}) {
  const table = await startTestBot(botOptions);
  const { discord } = table;
  const { message } = await table.alice.command('duel', { game: 'ishmael', ...options });
  await vi.waitUntil(() => table.rows('select message from duels')[0].message, {
    interval: 2,
    timeout: 20_000,
  });
  // In place of the secret seed, so that every run plays the same games.
  table.rows(
    'update duels set seed = ? where not friendly returning id',
    `duel ${'5eed'.repeat(5)}`,
  );
  const now = () => discord.message(message.id);
  const press = (user, label) => user.press(now(), label);
  return {
    ...table,
    message,
    now,
    press,
    pinged: discord.pings.splice(0),
    carol: discord.user(CAROL, { guildId: SERVER }),
    seat: async (user) => followUpOf(await press(user, 'Play')),
    /** The duel's message, once the job has caught up. */
    async shown() {
      await table.current().jobs.duels.wake();
      return textOf(now());
    },
  };
}

export async function playOut(user, board, label) {
  while (labels(board).includes('Give up')) board = (await user.press(board, label)).message;
  return board;
}
