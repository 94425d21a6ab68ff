import { Routes } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { APPLICATION_ID } from '../../src/playground/mock-discord/index.ts';
import { connect } from './client.ts';

const COMMANDS = Routes.applicationCommands(APPLICATION_ID);
const go = (extra) => ({ body: [{ name: 'go', description: 'Go', ...extra }] });

test('a localization equal to the default does not come back', async () => {
  const { client } = await connect();
  const name_localizations = { ko: '가기', ja: 'go' };
  const description_localizations = { ja: 'Go' };
  const [command] = await client.rest.put(
    COMMANDS,
    go({ name_localizations, description_localizations }),
  );
  expect([command.name_localizations, command.description_localizations]).toEqual([
    { ko: '가기' },
    null,
  ]);
});

test('without User Install, such commands are refused by field', async () => {
  const { discord, client } = await connect();
  discord.application.userInstall = false;
  const { integrationTypesConfig } = await client.application.fetch();
  expect(Object.keys(integrationTypesConfig)).toEqual(['0']);
  await expect(client.rest.put(COMMANDS, go({ integration_types: [0, 1] }))).rejects.toMatchObject({
    code: 50035,
    rawError: { errors: { 0: { integration_types: { _errors: [expect.anything()] } } } },
  });
});

test('an Interactions Endpoint URL silences the gateway', async () => {
  const { discord, client, bot, alice } = await connect();
  discord.application.interactionsEndpointUrl = 'https://bot.invalid';
  await expect(alice.command('play')).rejects.toThrow('Endpoint URL');
  expect((await client.application.fetch()).interactionsEndpointURL).toBe('https://bot.invalid');
  expect(bot.seen).toEqual([]);
});

test('discord.js does not retry on a connection that the other side closed', async () => {
  const { discord, client } = await connect();
  discord.failNext({ on: /^GET \/users/, status: 'closed' });
  await expect(client.rest.get(Routes.user())).rejects.toThrow('other side closed');
  const before = discord.connections;
  await client.rest.get(Routes.user());
  expect(discord.connections).toBe(before + 1);
});

test('a 429 can ask for a long wait', async () => {
  const { discord, client } = await connect();
  client.rest.options.rejectOnRateLimit = vi.fn(() => true);
  discord.failNext({ on: /emojis/, status: 429, retryAfter: 600 });
  const refused = await client.rest.get(Routes.applicationEmojis(APPLICATION_ID)).catch((it) => it);
  expect(refused.retryAfter).toBeGreaterThanOrEqual(600_000);
});
