// A discord.js bot that does no work. `idle` answers a press with one update, and `defer` as common
// game libraries do. It is plain JavaScript, so that it runs as the compiled bot does.
import console from 'node:console';
import process from 'node:process';
import { Client, Options } from 'discord.js';

const [style, json] = process.argv.slice(2);
const screen = JSON.parse(json);
// Tuned as far as its options go: no keys to convert, and nothing cached.
const client = new Client({
  intents: [],
  shards: 'auto',
  allowedMentions: { parse: [] },
  rest: { api: process.env.DISCORD_API_URL },
  jsonTransformer: (json) => json,
  makeCache: Options.cacheWithLimits({
    MessageManager: 0,
    GuildMessageManager: 0,
    DMMessageManager: 0,
    UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user.id },
    GuildMemberManager: {
      maxSize: 0,
      keepOverLimit: (member) => member.id === member.client.user.id,
    },
  }),
});

client.on('interactionCreate', async (interaction) => {
  client.channels.cache.clear();
  if (interaction.isChatInputCommand()) return interaction.reply(screen);
  if (style === 'idle') return interaction.update(screen);
  await interaction.deferUpdate();
  await interaction.editReply(screen);
});
client.once('clientReady', () => console.log('Ready'));
await client.login(process.env.DISCORD_TOKEN);
