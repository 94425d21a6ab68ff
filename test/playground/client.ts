import { once } from 'node:events';
import { Client } from 'discord.js';
import { onTestFinished } from 'vitest';
import { MockDiscord } from '../../src/playground/mock-discord/index.ts';

export const GUILD = '800000000000000000';
export const ALICE = { id: '700000000000000001', name: 'Alice' };

export const button = (custom_id, extra = {}) => ({
  type: 2,
  style: 2,
  label: custom_id,
  custom_id,
  ...extra,
});
export const row = (...components) => ({ type: 1, components });
export const choices = (count) =>
  Array.from({ length: count }, (_, i) => ({ label: `Item ${i}`, value: `v${i}` }));
export const select = (extra = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: choices(2),
  ...extra,
});
export const label = (component, extra = {}) => ({ type: 18, label: 'Pick', component, ...extra });
export const radio = (options) => ({ type: 21, custom_id: 'pick', options });
export const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });

export const BOARD = {
  content: 'Board',
  embeds: [{ title: 'Title' }],
  components: [row(button('Go'), button('Stop', { disabled: true })), row(select())],
};

/** A real discord.js client on a mock Discord. Set `bot.handle` to say how it answers. */
export async function toyBot(discord, intents = []) {
  const client = new Client({ intents, shards: 'auto', rest: { api: discord.apiUrl } });
  onTestFinished(() => client.destroy());
  const bot = { handle: (interaction) => interaction.reply(BOARD), errors: [], seen: [] };
  client.on('interactionCreate', async (interaction) => {
    bot.seen.push(interaction);
    try {
      await bot.handle(interaction);
    } catch (error) {
      bot.errors.push(error.code ?? error);
    }
  });
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  discord.setCommands([
    {
      name: 'play',
      description: 'Play',
      integration_types: [0, 1],
      options: [
        { type: 4, name: 'turns', description: 'Turns', min_value: 1, max_value: 9 },
        { type: 3, name: 'seed', description: 'Seed', max_length: 4 },
      ],
    },
  ]);
  return { client, bot };
}

export async function connect({ intents, ...settings } = {}) {
  const discord = await MockDiscord.start({ guilds: [GUILD], ...settings });
  onTestFinished(() => discord.close());
  return {
    discord,
    ...(await toyBot(discord, intents)),
    alice: discord.user(ALICE, { guildId: GUILD }),
  };
}
