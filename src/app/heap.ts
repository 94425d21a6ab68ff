// V8 sizes its heap by the machine. Its limits are fixed before any of our code runs, so these
// steer its growth instead, which holds however the bot was started.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** For new objects, where Node 20 would take 32 MB and Node 24 as much as 128. */
const YOUNG_BYTES = 16 * 2 ** 20;

const letYoungGrow = (may: boolean): void =>
  setFlagsFromString(`--semi-space-growth-factor=${may ? 2 : 1}`);

/** Before the bot's code is loaded, since loading it is enough to reach those sizes. */
export function holdHeap(): void {
  // Garbage could otherwise grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=20');
  letYoungGrow(false);
  // So few new objects survive that waking helper threads costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  // Optimising undici's HTTP parser takes over 20 MB, and most of that is never given back.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  // Node 24's middle compiler takes 20 MB while the bot warms up, for hardly more presses.
  setFlagsFromString('--no-maglev');
}

/** An idle process gives up its space for new objects, and needs it back when players return. */
export function letHeapRecover(): void {
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    letYoungGrow((young?.space_size ?? 0) < YOUNG_BYTES);
  }).observe({ type: 'gc' });
}
