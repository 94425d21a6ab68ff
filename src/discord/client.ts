import { Client, Events, Options, type ClientOptions } from 'discord.js';
import type { Logger } from 'pino';
import { INVITE_PERMISSIONS } from './unasked/permissions.ts';

const options = (apiUrl: string | undefined, log?: Logger): ClientOptions => ({
  intents: [],
  // As many as Discord asks for, all in this process.
  shards: 'auto',
  allowedMentions: { parse: [] },
  rest: {
    ...(apiUrl !== undefined && { api: apiUrl }),
    // The one hook that hears of every limit, a 429 on an answer too. False has discord.js wait.
    rejectOnRateLimit({ method, route, global, retryAfter }) {
      // A webhook's route can hold its token, so only the kind of route is told.
      log?.warn({ method, route: route.split('/')[1], global, waitMs: retryAfter }, 'Rate limited');
      return false;
    },
  },
  // Messages are built in Discord's own spelling, so there are no keys to convert.
  jsonTransformer: (json) => json,
  // Otherwise every player and message ever seen stays in memory.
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

export function createClient(apiUrl: string | undefined, log?: Logger): Client {
  const client = new Client(options(apiUrl, log));
  // The channel cache cannot be given a limit, and would keep every DM.
  client.on(Events.InteractionCreate, () => client.channels.cache.clear());
  return client;
}

/** Puts the commands on one person's account, for their DMs and any server that allows it. */
export const userInstallLink = ({ application }: Client<true>): string =>
  `https://discord.com/oauth2/authorize?client_id=${application.id}&integration_type=1&scope=applications.commands`;

/** Asks only for what the daily post needs: answering an interaction needs nothing. */
export const inviteLink = ({ application }: Client<true>): string =>
  `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
