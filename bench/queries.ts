import { join } from 'node:path';
import { FEATURES } from '../src/app/features.ts';
import { createLog } from '../src/app/logger.ts';
import { openDatabase } from '../src/db/database.ts';
import type { Context } from '../src/discord/feature.ts';
import { median, range } from '../src/engine/lists.ts';
import type { Options } from '../src/engine/options.ts';
import { catalogue } from '../src/i18n/bot-catalogue.ts';
import { ENGLISH } from '../src/i18n/translator.ts';
import { closeServices, createServices } from '../src/sessions/services.ts';
import { playerId, serverId, storeHistory } from './support/history.ts';
import { scratchFolder } from './support/scratch.ts';

const ASKS = 2000;

const QUERIES: [command: string, options: Options][] = [
  ['leaderboard', { game: 'ishmael', period: 'today' }],
  ['leaderboard', { game: 'ishmael', period: 'week' }],
  ['leaderboard', { game: 'ishmael', period: 'all' }],
  ['stats', {}],
  ['resume', {}],
];

const path = join(scratchFolder(), 'history.db');

/** The median milliseconds from a command to its finished message, over different players. */
async function measure(from: number, to: number): Promise<number[]> {
  const filling = openDatabase(path);
  storeHistory(filling, from, to);
  filling.$client.close();

  const services = createServices(openDatabase(path), createLog());
  const medians = [];
  for (const [name, options] of QUERIES) {
    const command = FEATURES.flatMap(({ commands = [] }) => commands).find(
      (known) => known.name === name,
    );
    const times = [];
    for (const i of range(ASKS).map((ask) => ask * 4999)) {
      const player = { id: playerId(i), name: 'Simulated' };
      const call = {
        services,
        player,
        guild: serverId(i),
        t: catalogue.in(ENGLISH),

        namesOf: () => Promise.resolve(new Map<string, string>()),
      } as unknown as Context;
      const began = performance.now();
      await command?.run(call, options);
      times.push(performance.now() - began);
    }
    medians.push(median(times) ?? NaN);
  }
  await closeServices(services);
  return medians;
}

const small = await measure(0, 100_000);
const large = await measure(100_000, 1_000_000);
console.table(
  QUERIES.map(([name, { period = '' }], i) => ({
    command: `/${name} ${String(period)}`,
    '100,000 games (ms)': small[i]?.toFixed(3),
    '1,000,000 games (ms)': large[i]?.toFixed(3),
    ratio: (Number(large[i]) / Number(small[i])).toFixed(2),
  })),
);
