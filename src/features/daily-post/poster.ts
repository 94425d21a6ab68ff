import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  type APIMessage,
} from 'discord.js';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { range } from '../../engine/lists.ts';
import { changeServer, type Server } from '../../sessions/records/servers.ts';
import { claimPost, dueServers, markPosted, type Attempt, type Claim } from './claims.ts';
import { isPostOf, postOf } from './view.ts';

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
  constructor(private readonly services: BotServices) {}

  async round(signal: AbortSignal): Promise<void> {
    const due = dueServers(this.services);
    await Promise.all(
      range(LANES).map(async () => {
        for (let guild; !signal.aborted && (guild = due.shift());) {
          await this.#post(guild).catch((err: unknown) =>
            this.services.log.warn(
              { err, guild },
              'The daily post failed, and will be tried again',
            ),
          );
          if (due.length > 0) await sleep(PAUSE_MS);
        }
      }),
    );
  }

  async #post(guild: string): Promise<void> {
    const { services } = this;
    const { db, writer } = services;
    const claim = await writer.write(() => claimPost(services, guild));
    if (!claim) return;
    const { server, attempt } = claim;
    try {
      if (attempt !== server.attempt || !(await this.#arrived(attempt))) await this.#send(claim);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      const stopped = STOPS[error.code];
      this.services.log.warn(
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
    const { content, embeds, components } = postOf(
      audienceIn(this.services, server.guild),
      server,
      day,
    );
    await this.services.client.rest.post(Routes.channelMessages(channel), {
      body: {
        content,
        embeds,
        components,
        allowed_mentions: { parse: [] },
        nonce: hash('sha256', `${channel} ${day}`).slice(0, 24),
        enforce_nonce: true,
      },
    });
  }

  /** A nonce guards a second try for a few minutes only. After that, the channel tells. */
  async #arrived({ day, channel, at: began }: Attempt): Promise<boolean> {
    const after = String(SnowflakeUtil.generate({ timestamp: began - SKEW_MS }));
    const since = (await this.services.client.rest.get(Routes.channelMessages(channel), {
      query: new URLSearchParams({ after, limit: '100' }),
    })) as APIMessage[];
    // The look is a call too.
    await sleep(PAUSE_MS);
    return since.some((message) => isPostOf(message, day));
  }
}
