// What one picture costs: from asking to having it, and on the thread that answers presses.
import { performance } from 'node:perf_hooks';
import type { Picture } from '../src/engine/pictures.ts';
import { GAMES } from '../src/games/registry.ts';
import { drawPicture } from '../src/pictures/index.ts';
import { LONG_RUN, tileMap } from '../test/pictures/samples.ts';

const TIMES = Number(process.argv[2] ?? 100);

async function measure(picture: Picture, times: number): Promise<Record<string, number>> {
  const before = performance.eventLoopUtilization();
  let bytes = 0;
  for (let i = 0; i < times; i++) bytes = (await drawPicture(picture)).length;
  const { active, idle } = performance.eventLoopUtilization(before);
  return {
    ms: Math.round((active + idle) / times),
    'ms on the main thread': Number((active / times).toFixed(1)),
    'PNG, kB': Math.round(bytes / 1000),
    'process, MB': Math.round(process.memoryUsage.rss() / 2 ** 20),
  };
}

const results = {
  'first chart, which starts the thread': await measure(LONG_RUN as Picture, 1),
  'chart of 600 turns': await measure(LONG_RUN as Picture, TIMES),
} as Record<string, Record<string, number>>;
for (const game of GAMES) {
  results[`9×9 tiles of ${game.id}`] = await measure(tileMap(game) as Picture, TIMES);
}
console.table(results);
