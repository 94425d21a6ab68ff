import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startTestBot } from '../support/bot.ts';

test('a quiet bot keeps its connection', async () => {
  const { alice, discord } = await startTestBot();
  const { message } = await alice.command('ishmael');
  // Past the 4 s after which undici would close it.
  await sleep(5200);
  const opened = discord.connections;
  await alice.press(message, /^Defend/);
  expect(discord.connections).toBe(opened);
});

test('a reply whose connection the other side had closed is sent again, with its picture', async () => {
  const { alice, discord, stored } = await startTestBot();
  const { message } = await alice.command('ishmael');
  discord.failNext({ on: 'callback', status: 'closed' });
  await alice.press(message, /^Defend/);
  expect(stored(message).session.revision).toBe(1);

  const { message: run } = await alice.command('bargain');
  const { message: hall } = await alice.press(run, /^Sign/);
  discord.failNext({ on: /callback|PATCH/, status: 'closed' });
  expect((await alice.press(hall, /^Look/)).message.attachments).toHaveLength(1);
});
