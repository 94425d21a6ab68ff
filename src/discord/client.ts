import { Client, type APIInteraction, type ClientOptions } from 'discord.js';
import type { Logger } from 'pino';
import { makeRequest } from './transport.ts';
import { INVITE_PERMISSIONS } from './permissions.ts';

const options = (apiUrl: string | undefined, log?: Logger): ClientOptions => ({
  intents: [],
  // As many as Discord asks for, all in this process.
  shards: 'auto',
  rest: {
    ...(apiUrl !== undefined && { api: apiUrl }),
    makeRequest,
    // The one hook that hears of every limit, a 429 on an answer too. False has discord.js wait.
    rejectOnRateLimit({ method, route, global, retryAfter }) {
      // A webhook's route can hold its token, so only the kind of route is told.
      log?.warn({ method, route: route.split('/')[1], global, waitMs: retryAfter }, 'Rate limited');
      return false;
    },
  },
});

export const createClient = (apiUrl: string | undefined, log?: Logger): Client =>
  new Client(options(apiUrl, log));

/**
 * Takes interactions as they come, once every shard is ready. Left to itself, discord.js would make
 * objects of the user, the channel, the pressed message and each of its controls, and cache them.
 * It has no public way to be spared that.
 */
export function onInteraction(
  client: Client,
  receive: (interaction: APIInteraction) => void,
): void {
  const { actions } = client as unknown as { actions: { InteractionCreate: { handle: unknown } } };
  actions.InteractionCreate.handle = receive;
}

/** Puts the commands on one person's account, for their DMs and any server that allows it. */
export const userInstallLink = ({ application }: Client<true>): string =>
  `https://discord.com/oauth2/authorize?client_id=${application.id}&integration_type=1&scope=applications.commands`;

/** Asks only for what the daily post needs: answering an interaction needs nothing. */
export const inviteLink = ({ application }: Client<true>): string =>
  `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
