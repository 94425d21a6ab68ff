import { join } from 'node:path';
import { FEATURES } from '../../src/app/features.ts';
import { createLog } from '../../src/app/logger.ts';
import { openDatabase } from '../../src/db/database.ts';
import { audienceIn } from '../../src/discord/audience.ts';
import { Tilesets } from '../../src/discord/emoji/tilesets.ts';
import type { BotServices, Context } from '../../src/discord/feature.ts';
import { median, range } from '../../src/engine/lists.ts';
import type { Options } from '../../src/engine/options.ts';
import { closeServices, createServices } from '../../src/sessions/services.ts';
import { playerId, serverId, storeHistory } from './history.ts';
import { scratchFolder } from './scratch.ts';

const ASKS = 500;

const QUERIES: [command: string, options: Options][] = [
  ['leaderboard', { game: 'ishmael', period: 'today' }],
  ['leaderboard', { game: 'ishmael', period: 'week' }],
  ['leaderboard', { game: 'ishmael', period: 'all' }],
  ['stats', {}],
  ['resume', {}],
];

/** Only the bot's own work is timed, so Discord is not asked who is still a member. */
const NO_MEMBERS = { patienceMs: 0, of: () => Promise.resolve(new Map()), leftFrom: () => [] };

/** The median milliseconds from each command to its finished message, over different players. */
async function medians(path: string): Promise<number[]> {
  const base = createServices(openDatabase(path), createLog());
  const services = {
    ...base,
    features: FEATURES,
    members: NO_MEMBERS,
    tilesets: new Tilesets(),
  } as unknown as BotServices;
  const found = [];
  for (const [name, options] of QUERIES) {
    const command = FEATURES.flatMap(({ commands = [] }) => commands).find(
      (known) => known.name === name,
    );
    if (!command) throw new Error(`There is no /${name}`);
    const times = [];
    for (const i of range(ASKS).map((ask) => ask * 4999)) {
      const player = { id: playerId(i), name: 'Simulated' };
      const context = { ...audienceIn(services, serverId(i)), player } as Context;
      const began = performance.now();
      await command.run(context, options);
      times.push(performance.now() - began);
    }
    found.push(median(times) ?? NaN);
  }
  await closeServices(base);
  return found;
}

/** Whether the usual commands slow down as the database grows. */
export async function measureGrowth(games: number): Promise<void> {
  const path = join(scratchFolder(), 'history.db');
  const grownTo = (from: number, to: number): Promise<number[]> => {
    const db = openDatabase(path);
    storeHistory(db, from, to);
    db.$client.close();
    return medians(path);
  };
  const tenth = games / 10;
  const [small, large] = [await grownTo(0, tenth), await grownTo(tenth, games)];
  console.table(
    QUERIES.map(([name, { period = '' }], i) => ({
      command: `/${name} ${String(period)}`,
      [`${tenth} games (ms)`]: small[i]?.toFixed(3),
      [`${games} games (ms)`]: large[i]?.toFixed(3),
      ratio: (Number(large[i]) / Number(small[i])).toFixed(2),
    })),
  );
}
