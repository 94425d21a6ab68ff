import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { reportOnPosts } from '../../../src/sessions/records/posts.ts';
import { findServer, saveServer } from '../../../src/sessions/records/servers.ts';
import { finish, SERVER, startTestBot } from '../../support/bot.ts';

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const CHANNEL = '77';
export const POSTING = /^POST \/channels/;

/** A server whose post goes to CHANNEL. It is noon UTC on 23 December, and no round has run yet. */
export async function posting(settings = {}, options = {}) {
  const table = await startTestBot(options);
  const { discord, clock, current } = table;
  const server = discord.server(SERVER);
  server.setChannel(CHANNEL);
  await current().jobs.posts.wake();
  const set = (changes, guild = SERVER) =>
    saveServer(current().services.db, { guild, locale: 'en-GB', ...changes });
  set({ channel: CHANNEL, ...settings });
  return {
    ...table,
    server,
    set,
    /** Moves the clock, runs a round, and gives all the posts so far. */
    async after(ms) {
      await discord.delivered();
      clock.time += ms;
      await current().jobs.posts.wake();
      return discord.posts();
    },
    deny: (...deny) => server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, deny }] }),
    report: () => reportOnPosts(current().services, findServer(current().services.db, SERVER)),
    calls: (pattern) => discord.botCalls.filter(({ call }) => pattern.test(call)),
  };
}

export const titles = (posts) => posts.map(({ embeds }) => embeds[0].title.replace(/^\D+/, ''));

export const daily = async (user, game = 'ishmael') =>
  (await user.command('daily', { game })).message;

export const playDaily = async (user, label = /^Defend/) => finish(user, await daily(user), label);
