import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startBot } from '../../src/app/bot.ts';
import { createLog } from '../../src/app/logger.ts';
import { openDatabase } from '../../src/db/database.ts';
import { makeCustomId } from '../../src/discord/custom-id.ts';
import { at, range, sum } from '../../src/engine/lists.ts';
import { createCup, dealtRound, roundsOf } from '../../src/features/cup/cups.ts';
import { enter } from '../../src/features/cup/entries.ts';
import { MOST_ROUNDS } from '../../src/features/cup/form/rounds.ts';
import { cupId } from '../../src/features/cup/ids.ts';
import { GAMES } from '../../src/games/registry.ts';
import { MockDiscord, textOf, type Message } from '../../src/playground/mock-discord/index.ts';
import { DAY_MS } from '../../src/sessions/records/days.ts';
import { playerId, serverId, storeBatch, storeHistory } from './history.ts';
import { scratchFolder } from './scratch.ts';

const ENTRANTS = 5000;
const GUILD = serverId(0);

/** A server with all the games inside the 30 days that its manager's page counts, and an open cup. */
function storeLargeServer(path: string, games: number, now: number): void {
  const db = openDatabase(path);
  storeHistory(db, 0, games, { servers: 1, aDay: 4 });
  const rounds = range(MOST_ROUNDS).map((i) => ({
    game: at(GAMES, i % GAMES.length),
    options: {},
  }));
  const plan = { name: 'Simulated Cup', opensAt: now, closesAt: now + DAY_MS, rounds };
  db.transaction(() => {
    const cup = createCup({ db, now: () => now }, plan, {
      guild: GUILD,
      channel: GUILD,
      language: 'en',
    }).id;
    for (const { round } of roundsOf(db, cup)) {
      const dealt = dealtRound(db, cup, round);
      const batch = {
        firstId: games + round * ENTRANTS,
        players: ENTRANTS,
        servers: 1,
        time: now,
        liveEvery: 10,
      };
      if (dealt) storeBatch(db, { ...dealt, ...batch, entry: { cup, round } });
    }
    for (const i of range(ENTRANTS)) enter(db, cup, playerId(i));
  });
  db.$client.close();
  // Or the first commits would wait for the writing of this file.
  execFileSync('sync');
}

const cpuMs = (): number => sum(Object.values(process.cpuUsage()) as number[]) / 1000;

/**
 * The longest gap between the ticks of a 1 ms timer, which is how long a press would have been held up.
 * On a busy machine that includes waiting for a core, so the most processor time in one gap is given too.
 */
async function stallOf(
  what: string,
  work: () => Promise<Message | undefined>,
  shows: RegExp,
): Promise<Message> {
  const ticks = [{ clock: performance.now(), cpu: cpuMs() }];
  const tick = (): number => ticks.push({ clock: performance.now(), cpu: cpuMs() });
  const timer = setInterval(tick, 1);
  const message = await work();
  clearInterval(timer);
  tick();
  if (!message || !shows.test(textOf(message)))
    throw new Error(`${what} did not show ${shows.source}`);
  const gaps = (kind: 'clock' | 'cpu'): number[] =>
    ticks.slice(1).map((each, i) => each[kind] - at(ticks, i)[kind]);
  const longest = (kind: 'clock' | 'cpu'): string => Math.max(...gaps(kind)).toFixed(0);
  console.log(
    `${what}: took ${sum(gaps('clock')).toFixed(0)} ms, longest stall ${longest('clock')} ms (${longest('cpu')} ms of processor time)`,
  );
  return message;
}

/** The real bot, with the mock Discord in the same process, whose own work is counted against it. */
export async function measureStalls(games: number): Promise<void> {
  const path = join(scratchFolder(), 'large.db');
  let time = Date.now();
  storeLargeServer(path, games, time);

  const discord = await MockDiscord.start({ guilds: [GUILD] });
  for (const i of range(ENTRANTS))
    discord.server(GUILD).setMember({ id: playerId(i), name: 'Simulated' });
  const manager = discord.user(
    { id: playerId(0), name: 'Simulated', permissions: ['ManageGuild'] },
    { guildId: GUILD },
  );
  const { token, apiUrl } = discord;
  const bot = await startBot({
    token,
    apiUrl,
    db: openDatabase(path),
    log: createLog(undefined, 'warn'),
    now: () => time,
  });
  const latestPost = async (): Promise<Message | undefined> => {
    await bot.jobs.cups?.wake();
    await bot.jobs.cupMessages?.wake();
    return discord.posts().at(-1);
  };
  await latestPost();

  console.log(
    `A server with ${games} games, and a cup of ${ENTRANTS} entrants and ${MOST_ROUNDS} rounds`,
  );
  time += DAY_MS;
  const winners = await stallOf(
    "The cup's close and its winners' post",
    latestPost,
    /5,000 players took[^]*🥇/u,
  );
  const pressed = (message: Message, label: string) => async () =>
    (await manager.press(message, label)).message;
  const table = await stallOf("The cup's table", pressed(winners, 'Full table'), /\(you\)/);
  const lastPage = makeCustomId({ ...cupId('table', 1), count: ENTRANTS }, 0);
  await stallOf(
    'Its last page',
    async () => (await manager.pressId(table, lastPage)).message,
    /#4\d{3}|#5000/,
  );
  await stallOf("The cup's own page", pressed(winners, 'Details'), /🥇/u);
  const { message: member } = await manager.command('mod', { member: playerId(1) });
  await stallOf(
    'A strike, which scores the cup again',
    async () => (await manager.pick(member, /Simulated Cup/)).message,
    /Struck from/,
  );
  for (const visit of ['first', 'second'])
    await stallOf(
      `The manager's page, ${visit} visit`,
      async () => (await manager.command('setup')).message,
      /\d,\d{3}/,
    );
  await bot.stop();
  await discord.close();
}
