import { setTimeout as sleep } from 'node:timers/promises';
import { startBot, type Bot } from '../app/bot.ts';
import { emptyFileWarning, withDatabase } from '../app/database-file.ts';
import { createLog } from '../app/logger.ts';
import { LOGIN_GAP_MS } from '../app/login.ts';
import { readSettings, TOKEN_FIX, type Settings } from '../app/config.ts';
import { SetupError } from '../app/setup-error.ts';
import { openDatabase } from '../db/database.ts';

/** Under the 10 s after which Docker kills. Every answered move is on disk in any case. */
const GRACE_MS = 9000;

const stopSignal = (): Promise<undefined> =>
  new Promise((resolve) => {
    // Not `once`: npm passes on a Ctrl+C that the terminal has already delivered.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });

async function runBot(token: string, settings: Settings): Promise<void> {
  const log = createLog();
  const asFailure = (err: unknown): SetupError => {
    if (err instanceof SetupError) return err;
    log.fatal({ err }, 'Crashed');
    return new SetupError('The bot crashed. The log has the cause.');
  };
  const crashed = new Promise<SetupError>((resolve) =>
    process.on('uncaughtException', (err) => resolve(asFailure(err))),
  );
  const stopping = stopSignal();
  let bot: Bot | undefined;
  let earliestExit = 0;

  async function runUntilDropped(): Promise<SetupError> {
    const empty = emptyFileWarning('DATABASE_PATH', settings.DATABASE_PATH);
    if (empty) log.warn(empty);
    bot = await startBot({
      token,
      log,
      db: withDatabase('DATABASE_PATH', settings.DATABASE_PATH, openDatabase),
      apiUrl: settings.DISCORD_API_URL,
      guild: settings.DISCORD_GUILD_ID,
      healthPort: settings.HEALTH_PORT,
      dailySecret: settings.DAILY_SECRET,
      tiles: settings.TILES ? {} : undefined,
      onLogin: (shards) => (earliestExit = performance.now() + shards * LOGIN_GAP_MS),
    });
    log.info(
      { invite: bot.invite, userInstall: bot.userInstall },
      `Ready. The invite link adds the bot to a server${bot.userInstall ? ', and userInstall to your own account' : ''}`,
    );
    return bot.dropped;
  }

  const failure = await Promise.race([stopping, crashed, runUntilDropped().catch(asFailure)]);
  await Promise.race([bot?.stop().catch(asFailure), sleep(GRACE_MS)]);
  if (!failure) {
    log.info('Stopped');
    return;
  }

  // A supervisor may start the bot again the moment that it exits.
  const exitInMs = Math.ceil(earliestExit - performance.now());
  if (exitInMs > 0) {
    log.fatal(
      { exitInMs },
      `${failure.message} The bot waits before it exits, so that restarts stay within Discord's limit on logins. Ctrl+C ends the wait`,
    );
    await Promise.race([stopping, sleep(exitInMs)]);
  }
  throw failure;
}

async function runPlayground(settings: Settings): Promise<void> {
  // Loaded only now, so that a hosted bot does not carry it in memory.
  const { hostPlayground } = await import('../app/playground.ts');
  const empty = emptyFileWarning('PLAYGROUND_DATABASE_PATH', settings.PLAYGROUND_DATABASE_PATH);
  if (empty) console.warn(empty);
  const playground = await hostPlayground({
    port: settings.PORT,
    databasePath: settings.PLAYGROUND_DATABASE_PATH,
    tiles: settings.TILES,
  });
  const stopping = stopSignal();
  console.log(
    [
      'No DISCORD_TOKEN is set, so this is the playground: the real bot in a local mock of Discord.',
      `Play at ${playground.url}`,
      'To run on Discord, put DISCORD_TOKEN=<your bot token> in a file named .env (not .env.txt) here and start again.',
    ].join('\n'),
  );
  await stopping;
  await Promise.race([playground.close(), sleep(GRACE_MS)]);
}

export async function start(): Promise<void> {
  const settings = readSettings(process.cwd(), process.env);
  if (settings.DISCORD_TOKEN) await runBot(settings.DISCORD_TOKEN, settings);
  else if (settings.NODE_ENV === 'production') {
    throw new SetupError(
      `DISCORD_TOKEN: it is not set, and NODE_ENV=production needs it. ${TOKEN_FIX}`,
    );
  } else await runPlayground(settings);
  // discord.js can leave a reconnect timer behind.
  process.exit(0);
}
