// A discord.js bot that does no work. It answers every press with one update, to the same board.
// It is plain JavaScript, so that it runs as the compiled bot does.
import console from 'node:console';
import process from 'node:process';
import { Client, Options } from 'discord.js';

const board = JSON.parse(process.argv[2]);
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

client.on('interactionCreate', (interaction) => {
  client.channels.cache.clear();
  return interaction.isChatInputCommand() ? interaction.reply(board) : interaction.update(board);
});
client.once('clientReady', () => console.log('Ready'));
await client.login(process.env.DISCORD_TOKEN);
