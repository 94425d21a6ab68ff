// A discord.js bot that does no work. `idle` answers a press with one update, and `defer` as common
// game libraries do. It is plain JavaScript, so that it runs as the compiled bot does.
import console from 'node:console';
import process from 'node:process';
import { createClient } from '../dist/discord/client.js';

const [style, json] = process.argv.slice(2);
const screen = JSON.parse(json);
const client = createClient(process.env.DISCORD_API_URL);

client.on('interactionCreate', async (interaction) => {
  if (interaction.isChatInputCommand()) return interaction.reply(screen);
  if (style === 'idle') return interaction.update(screen);
  await interaction.deferUpdate();
  await interaction.editReply(screen);
});
client.once('clientReady', () => console.log('Ready'));
await client.login(process.env.DISCORD_TOKEN);
