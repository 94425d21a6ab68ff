import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  type RESTOptions,
} from 'discord.js';
import type { Logger } from 'pino';
import { Agent, errors } from 'undici';

/** undici would close an idle connection after 4 s, and the next press would wait for a handshake. */
const KEEP_ALIVE_MS = 600_000;

/** As many pooled connections as may have been closed together, unnoticed. */
const RESENDS = 3;

/** discord.js sends again after a time-out or a reset, but not if the other side had closed the connection. */
const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  for (let resends = 0; ; resends++) {
    try {
      return await DefaultRestOptions.makeRequest(url, init);
    } catch (error) {
      if (!(error instanceof errors.SocketError) || resends === RESENDS) throw error;
    }
  }
};

/** Past this, a channel's rate limit is thrown, so that a job goes on to its other channels. */
const CHANNEL_WAIT_MS = 3000;

const onlyTheBot = {
  maxSize: 1,
  keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
};

export const createClient = (apiUrl: string | undefined, log?: Logger): Client =>
  new Client({
    // Not privileged. It tells the bot when it is removed, and what it may do in each channel.
    intents: [GatewayIntentBits.Guilds],
    // As many as Discord asks for, all in this process.
    shards: 'auto',
    allowedMentions: { parse: [] },
    // Embeds and components are built in Discord's own spelling, so they need no converting.
    jsonTransformer: (json) => json,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
    rest: {
      ...(apiUrl !== undefined && { api: apiUrl }),
      agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
      makeRequest,
      // The one hook that hears of every limit, a 429 on a reply too. False has discord.js wait.
      rejectOnRateLimit({ method, route, global, retryAfter }) {
        // A webhook's route can hold its token, so only the kind of route is told.
        log?.warn(
          { method, route: route.split('/')[1], global, waitMs: retryAfter },
          'Rate limited',
        );
        return !global && route.startsWith('/channels/') && retryAfter > CHANNEL_WAIT_MS;
      },
    },
  });
