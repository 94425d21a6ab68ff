import { expect, test, vi } from 'vitest';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { ALICE, SERVER, startTestBot } from '../support/bot.ts';

test('a job comes round with nothing to wake it', async () => {
  const { discord, clock, restart, current } = await startTestBot();
  const manager = discord.user({ ...ALICE, permissions: ['ManageGuild'] }, { guildId: SERVER });
  await manager.command('setup', { hour: 13 });
  await restart({ jobsMs: 20 });
  await current().jobs.posts.wake();
  expect(discord.posts()).toEqual([]);

  clock.time += 3_600_000;
  const post = await vi.waitUntil(() => discord.posts()[0], { timeout: 20_000 });
  expect(textOf(post)).toContain('23 December');
});
