import {
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  type APIMessage,
  type REST,
} from 'discord.js';
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { range } from '../../engine/lists.ts';
import {
  changeServer,
  claimPost,
  dueServers,
  markPosted,
  type Attempt,
  type Claim,
  type Server,
} from '../../sessions/records/servers.ts';
import { catalogue, languageOf } from '../../i18n/bot-catalogue.ts';
import type { World } from '../../discord/caller.ts';
import { dailyPost, isPostOf } from './view.ts';
import { bodyOf } from '../../discord/render.ts';

/** Together at most 25 calls a second, which is half of what Discord allows a bot. */
const LANES = 4;
const PAUSE_MS = 160;
/** For a host's clock that runs ahead of Discord's. */
const SKEW_MS = 60_000;

const STOPS: Partial<Record<string | number, Server['stopped']>> = {
  [RESTJSONErrorCodes.UnknownChannel]: 'channel',
  [RESTJSONErrorCodes.MissingAccess]: 'access',
  [RESTJSONErrorCodes.MissingPermissions]: 'permissions',
};

/** Makes each server's daily post once, whatever is killed and however many processes share the database. */
export class Poster {
  constructor(
    private readonly rest: REST,
    private readonly world: Pick<World, 'services' | 'tilesets'>,
    private readonly log: Logger,
  ) {}

  async round(signal: AbortSignal): Promise<void> {
    const due = dueServers(this.world.services);
    await Promise.all(
      range(LANES).map(async () => {
        for (let guild; !signal.aborted && (guild = due.shift());) {
          await this.#post(guild).catch((err: unknown) =>
            this.log.warn({ err, guild }, 'The daily post failed, and will be tried again'),
          );
          if (due.length > 0) await sleep(PAUSE_MS);
        }
      }),
    );
  }

  async #post(guild: string): Promise<void> {
    const { services } = this.world;
    const { db, writer } = services;
    const claim = await writer.write(() => claimPost(services, guild));
    if (!claim) return;
    const { server, attempt } = claim;
    try {
      if (attempt !== server.attempt || !(await this.#arrived(attempt))) await this.#send(claim);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      const stopped = STOPS[error.code];
      this.log.warn(
        { guild, code: error.code },
        stopped
          ? 'The daily post has stopped until /setup is run again'
          : "Discord refused today's post",
      );
      if (stopped)
        return writer.write(() =>
          changeServer(db, guild, { stopped, attempt: null, leasedUntil: 0 }),
        );
      // Anything else, such as AutoMod, is about this one message, so tomorrow's is tried.
    }
    await writer.write(() => markPosted(db, guild, attempt.day));
  }

  async #send({ server, attempt: { day, channel } }: Claim): Promise<void> {
    const { services, tilesets } = this.world;
    const t = catalogue.in(server.language ?? languageOf(server.locale));
    await this.rest.post(Routes.channelMessages(channel), {
      body: {
        ...bodyOf(dailyPost({ services, t, tilesetOf: tilesets.of }, server, day)),
        nonce: hash('sha256', `${channel} ${day}`).slice(0, 24),
        enforce_nonce: true,
      },
    });
  }

  /** A nonce guards a second try for a few minutes only. After that, the channel tells. */
  async #arrived({ day, channel, at: began }: Attempt): Promise<boolean> {
    const after = String(SnowflakeUtil.generate({ timestamp: began - SKEW_MS }));
    const since = (await this.rest.get(Routes.channelMessages(channel), {
      query: new URLSearchParams({ after, limit: '100' }),
    })) as APIMessage[];
    // The look is a call too.
    await sleep(PAUSE_MS);
    return since.some((message) => isPostOf(message, day));
  }
}
