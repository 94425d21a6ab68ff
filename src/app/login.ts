import { setTimeout as sleep } from 'node:timers/promises';
import { Events, Routes, type Client, type RESTGetAPIGatewayBotResult } from 'discord.js';
import type { Logger } from 'pino';
import { notConnected } from './discord-errors.ts';
import { SetupError } from './setup-error.ts';

// Discord resets a token that logs in 1,000 times in a day, and each shard logs in once at a start.

/** The least time, for each shard, from a login to an exit on a failure. It allows 960 logins a day. */
export const LOGIN_GAP_MS = 90_000;

/** More than a host restarts by hand in a day. */
const LOGINS_WITHOUT_WAIT = 100;

/** Once many of the day's logins are used, spreads the rest over what is left of the day. */
export function waitBeforeLogin({
  shards,
  session_start_limit: limit,
}: RESTGetAPIGatewayBotResult): number {
  if (limit.total - limit.remaining < LOGINS_WITHOUT_WAIT) return 0;
  const startsLeft = Math.floor(limit.remaining / shards);
  return Math.ceil(limit.reset_after / Math.max(startsLeft, 1));
}

/**
 * Slows down the restarts that the last run could not, as when it was killed for want of memory.
 * Gives the number of shards that will log in.
 */
export async function paceLogin({ rest }: Client, log: Logger): Promise<number> {
  const gateway = (await rest.get(Routes.gatewayBot()).catch((error: unknown) => {
    throw notConnected(error);
  })) as RESTGetAPIGatewayBotResult;
  const waitMs = waitBeforeLogin(gateway);
  if (waitMs > 0) {
    log.warn(
      { waitMs, loginsLeft: gateway.session_start_limit.remaining },
      'The bot has logged in very often today, and waits so that Discord does not reset its token. Find out what keeps restarting it',
    );
    await sleep(waitMs);
  }
  return gateway.shards;
}

/** Resolves when every shard is ready, unless Discord closes the gateway for good first. */
export async function logIn(
  client: Client,
  token: string,
  dropped: Promise<SetupError>,
): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const connecting = client.login(token).then(() => ready, notConnected);
  const outcome = await Promise.race([dropped, connecting]);
  if (outcome instanceof SetupError) throw outcome;
  return outcome;
}
