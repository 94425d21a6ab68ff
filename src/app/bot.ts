import type { Server } from 'node:http';
import { DiscordjsErrorCodes, Events, GatewayCloseCodes, type Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import { isNoAccess } from '../discord/api-errors.ts';
import { createClient } from '../discord/client.ts';
import { Tilesets } from '../discord/emoji/tilesets.ts';
import { TileUploader, type UploadOptions } from '../discord/emoji/uploader.ts';
import type { BotServices } from '../discord/feature.ts';
import { Members } from '../discord/members.ts';
import { inviteLink, userInstallLink } from '../discord/permissions.ts';
import { registerCommands } from '../discord/register.ts';
import { Router } from '../discord/router.ts';
import { Job, startJobs } from '../discord/scheduler.ts';
import { GAMES } from '../games/registry.ts';
import { closeServices, createServices } from '../sessions/services.ts';
import { TOKEN_FIX } from './config.ts';
import { FEATURES } from './features.ts';
import { serveHealth } from './health.ts';
import { errorCode, SetupError, withPort } from './setup-error.ts';

export interface BotOptions {
  token: string;
  /** The bot closes it when it stops. */
  db: Database;
  log: Logger;
  apiUrl?: string;
  guild?: string;
  healthPort?: number;
  now?: () => number;
  dailySecret?: string;
  /** Without it, boards are Unicode and nothing is uploaded. */
  tiles?: UploadOptions;
  /** Between two runs of each job. */
  jobsMs?: number;
  /** How long after an offer or a confirmation a tap only redraws. */
  doubleTapMs?: number;
}

export interface Bot {
  services: BotServices;
  invite: string;
  userInstall: string;
  jobs: Record<string, Job>;
  /** Resolves when every tile has been uploaded, or tried once. */
  tilesTried: Promise<void>;
  /** Resolves if Discord ends the connection for good. */
  dropped: Promise<SetupError>;
  /** Takes no more presses, answers those in flight and closes the database. */
  stop(): Promise<void>;
}

const firstLine = (error: unknown): string =>
  error instanceof Error ? error.message.split('\n', 1).join('') : '';

const rejectedToken = (): SetupError =>
  new SetupError(`DISCORD_TOKEN: Discord rejected it. ${TOKEN_FIX}`);

const closedFor = (code: number): SetupError =>
  GatewayCloseCodes[code] === 'AuthenticationFailed'
    ? rejectedToken()
    : new SetupError(
        `Discord closed the gateway for good: ${code} ${String(GatewayCloseCodes[code])}. Start the bot again.`,
      );

async function logIn(
  client: Client,
  token: string,
  dropped: Promise<SetupError>,
): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const connecting = client.login(token).then(
    () => ready,
    (error: unknown) => {
      if (errorCode(error) === DiscordjsErrorCodes.TokenInvalid) return rejectedToken();

      return new SetupError(
        `Could not connect to Discord (${firstLine(error)}). Check the network and DISCORD_API_URL.`,
      );
    },
  );
  const outcome = await Promise.race([dropped, connecting]);
  if (outcome instanceof SetupError) throw outcome;
  return outcome;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { log, guild, healthPort } = options;
  let jobs: Bot['jobs'] | undefined;
  let uploader: TileUploader | undefined;
  const client = createClient(options.apiUrl, log);
  const base = createServices(options.db, log, options.now, options.dailySecret);
  const services: BotServices = {
    ...base,
    // Nothing is asked of it before it is ready.
    client: client as Client<true>,
    log,
    features: FEATURES,
    members: new Members(client.rest, base.now),
    tilesets: new Tilesets(),
    wake: (job) => void jobs?.[job]?.wake(),
  };
  const router = new Router(services, options.doubleTapMs);
  let health: Server | undefined;
  const stop = async (): Promise<void> => {
    health?.close();
    uploader?.stop();
    await Promise.all(Object.values(jobs ?? {}).map((job) => job.stop()));
    await client.destroy();
    await services.workers.stop();
    await router.drain();
    await closeServices(services);
  };

  const dropped = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(closedFor(code))),
  );
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  for (const feature of FEATURES) feature.listen?.(services);
  client.on(Events.Error, (err) => log.error({ err }, 'Client error'));

  try {
    if (healthPort !== undefined) {
      health = await withPort('HEALTH_PORT', healthPort, () => serveHealth(client, healthPort));
    }
    for (const game of GAMES) game.extras.warmUp?.();
    const ready = await logIn(client, options.token, dropped);
    // Only from here on: a failed login has its own one line.
    client.on(Events.ShardError, (err, shard) => log.error({ err, shard }, 'Gateway error'));
    // A fatal close comes as an error too, and `dropped` tells of it already.
    client.on(Events.ShardDisconnect, () => client.removeAllListeners(Events.ShardError));
    client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Gateway resumed'));
    const invite = inviteLink(ready.application.id);
    const registered = await registerCommands(ready, services, guild).catch((error: unknown) => {
      if (guild === undefined || !isNoAccess(error)) {
        throw new SetupError(
          `Could not register the commands (${firstLine(error)}). Start again in a minute; if it lasts, report it.`,
        );
      }
      throw new SetupError(
        `DISCORD_GUILD_ID: the bot is in no server with the id ${guild}. Correct it, empty it, or invite the bot: ${invite}`,
      );
    });
    log.info(
      { user: ready.user.tag, shards: client.ws.shards.size, guild, registered },
      'Connected',
    );
    uploader = options.tiles && new TileUploader(ready, services.tilesets, log, options.tiles);
    jobs = startJobs(services, options.jobsMs);
    const tilesTried = uploader?.firstRound ?? Promise.resolve();
    return {
      services,
      invite,
      userInstall: userInstallLink(ready.application.id),
      jobs,
      tilesTried,
      dropped,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
