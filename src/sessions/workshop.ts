import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type * as jobs from './jobs.ts';
import { Refusal } from './refusal.ts';

type Jobs = typeof jobs;

/** At about half a second a search, the last in line still hears within half a minute. */
export const MAX_JOBS = 32;

const extension = extname(import.meta.url);

/** A checkout runs from source, and a worker does not inherit the main thread's loader. */
function loader(): string[] {
  if (extension !== '.ts') return [];
  const tsx = createRequire(import.meta.url).resolve('tsx/esm/api');
  const script = `import tsx from ${JSON.stringify(pathToFileURL(tsx))}; tsx.register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

/** Runs searches off the main thread, so that other players' presses are answered meanwhile. */
export class Workshop {
  #jobs = 0;
  readonly pool = new Piscina({
    filename: new URL(`jobs${extension}`, import.meta.url).href,
    execArgv: loader(),
    minThreads: 0,
    // One core is left for the presses.
    maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 600_000,
  });

  async run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    if (this.#jobs >= MAX_JOBS) {
      throw new Refusal('Sorry, a lot of boards are being worked out just now. Try again shortly.');
    }
    this.#jobs++;
    try {
      return (await this.pool.run(job, { name })) as ReturnType<Jobs[Name]>;
    } finally {
      this.#jobs--;
    }
  }
}
