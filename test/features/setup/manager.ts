import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { SERVER, startTestBot } from '../../support/bot.ts';

export const CHANNEL = '77';
export const AHAB = { id: '100', name: 'Ahab', permissions: ['ManageGuild'] };

export async function managed() {
  const table = await startTestBot();
  const server = table.discord.server(SERVER);
  server.setChannel(CHANNEL);
  const admin = table.discord.user(AHAB, { guildId: SERVER });
  const home = async (options) => (await admin.command('setup', options)).message;
  return {
    ...table,
    server,
    admin,
    home,
    setup: async (options) => textOf(await home(options)),
    open: async (label) => (await admin.press(await home(), label)).message,
    saved: () => table.rows('select * from servers')[0],
  };
}
