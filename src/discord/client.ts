import { Client, Events, Options, type ClientOptions } from 'discord.js';

const options = (apiUrl: string | undefined): ClientOptions => ({
  intents: [],
  // As many as Discord asks for, all in this process.
  shards: 'auto',
  allowedMentions: { parse: [] },
  rest: apiUrl === undefined ? {} : { api: apiUrl },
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

export function createClient(apiUrl: string | undefined): Client {
  const client = new Client(options(apiUrl));
  // The channel cache cannot be given a limit, and would keep every DM.
  client.on(Events.InteractionCreate, () => client.channels.cache.clear());
  return client;
}

/** Asks for no permissions: answering an interaction needs none. */
export const inviteLink = ({ application }: Client<true>): string =>
  `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=0`;
