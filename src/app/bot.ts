import type { Server } from 'node:http';
import { Events, type Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import { createClient } from '../discord/client.ts';
import { Tilesets } from '../discord/emoji/tilesets.ts';
import { TileUploader, type UploadOptions } from '../discord/emoji/uploader.ts';
import type { BotServices } from '../discord/feature.ts';
import { Members } from '../discord/members.ts';
import { inviteLink, userInstallLink } from '../discord/permissions.ts';
import { Router, type Timing } from '../discord/router.ts';
import { startJobs, type Job } from '../discord/scheduler.ts';
import { GAMES } from '../games/registry.ts';
import { closeServices, createServices } from '../sessions/services.ts';
import { setUpApplication } from './application.ts';
import { watchDatabaseFiles } from './database-file.ts';
import { gatewayClosed } from './discord-errors.ts';
import { FEATURES } from './features.ts';
import { serveHealth } from './health.ts';
import { logIn, paceLogin } from './login.ts';
import { withPort, type SetupError } from './setup-error.ts';

export interface BotOptions extends Timing {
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
  /** How long a message waits to hear who is still in its server. */
  memberPatienceMs?: number;
  /** Called just before the login, with the number of shards. */
  onLogin?: (shards: number) => void;
}

export interface Bot {
  services: BotServices;
  invite: string;
  /** Undefined unless User Install is ticked in the developer portal. */
  userInstall: string | undefined;
  jobs: Record<string, Job>;
  /** Resolves when every tile has been uploaded, or tried once. */
  tilesTried: Promise<void>;
  /** Resolves if Discord ends the connection for good. */
  dropped: Promise<SetupError>;
  /** Takes no more presses, answers those in flight and closes the database. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, log, guild, healthPort } = options;
  let jobs: Bot['jobs'] | undefined;
  let uploader: TileUploader | undefined;
  const client = createClient(options.apiUrl, log);
  client.rest.setToken(token);
  const base = createServices(options.db, log, options.now, options.dailySecret);
  const services: BotServices = {
    ...base,
    // Only its `rest` is used before it is ready.
    client: client as Client<true>,
    log,
    features: FEATURES,
    members: new Members(client.rest, base.now, options.memberPatienceMs),
    tilesets: new Tilesets(),
    wake: (job) => void jobs?.[job]?.wake(),
  };
  const router = new Router(services, options);
  const stopWatchingFiles = watchDatabaseFiles(options.db.$client.name, log);
  let health: Server | undefined;
  const stop = async (): Promise<void> => {
    health?.close();
    stopWatchingFiles();
    uploader?.stop();
    await Promise.all(Object.values(jobs ?? {}).map((job) => job.stop()));
    await client.destroy();
    await services.workers.stop();
    await router.drain();
    await closeServices(services);
  };

  const dropped = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(gatewayClosed(code))),
  );
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  for (const feature of FEATURES) feature.listen?.(services);
  client.on(Events.Error, (err) => log.error({ err }, 'Client error'));

  try {
    if (healthPort !== undefined) {
      health = await withPort('HEALTH_PORT', healthPort, () => serveHealth(client, healthPort));
    }
    for (const game of GAMES) game.extras.warmUp?.();
    const application = await setUpApplication(services, guild);

    // Last of all that can fail, because Discord counts logins.
    const shards = await paceLogin(client, log);
    options.onLogin?.(shards);
    const ready = await logIn(client, token, dropped);
    // Only from here on: a failed login has its own one line.
    client.on(Events.ShardError, (err, shard) => log.error({ err, shard }, 'Gateway error'));
    // A fatal close comes as an error too, and `dropped` tells of it already.
    client.on(Events.ShardDisconnect, () => client.removeAllListeners(Events.ShardError));
    client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Gateway resumed'));
    log.info(
      { user: ready.user.tag, shards, guild, registered: application.registered },
      'Connected',
    );

    uploader = options.tiles && new TileUploader(ready, services.tilesets, log, options.tiles);
    jobs = startJobs(services, options.jobsMs);
    const tilesTried = uploader?.firstRound ?? Promise.resolve();
    return {
      services,
      invite: inviteLink(application.id),
      userInstall: application.userInstall ? userInstallLink(application.id) : undefined,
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
