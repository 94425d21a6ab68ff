import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type * as jobs from './jobs.ts';
import { Refusal } from '../refusal.ts';

type Jobs = typeof jobs;

/** At under a second a search, the last in line still hears within half a minute. */
export const MAX_JOBS = 32;

/** So that one player drumming on Hint cannot fill the queue for everyone. */
export const MAX_JOBS_EACH = 4;

/** Searches are bounded, so only a worker that cannot start takes this long. */
const GIVE_UP_MS = 120_000;

/** A second would take the bot past 250 MB. */
const THREADS = 1;

const extension = extname(import.meta.url);

/** Tests run from source, and a worker does not inherit the main thread's loader. */
function loader(): string[] {
  if (extension !== '.ts') return [];
  const script = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

/** Runs searches off the main thread, so that other players' presses are answered meanwhile. */
export class WorkerPool {
  /** Whose each unfinished job is. */
  readonly #askers: string[] = [];
  /** Started by the first job. */
  pool?: Piscina;

  constructor(private readonly onIdleFailure: (error: unknown) => void) {}

  async run<Name extends keyof Jobs>(
    player: string,
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    if (this.#askers.filter((asker) => asker === player).length >= MAX_JOBS_EACH) {
      throw new Refusal('I am still working on your earlier requests. Try again in a moment.');
    }
    if (this.#askers.length >= MAX_JOBS) {
      throw new Refusal('Sorry, a lot of boards are being worked out just now. Try again shortly.');
    }
    this.pool ??= new Piscina({
      filename: new URL(`jobs${extension}`, import.meta.url).href,
      execArgv: loader(),
      // A crashed thread is replaced only up to the minimum, and the queue would wait for ever.
      minThreads: THREADS,
      maxThreads: THREADS,
      // A search keeps little, but left alone its garbage takes 70 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    }).on('error', this.onIdleFailure);
    this.#askers.push(player);
    try {
      const signal = AbortSignal.timeout(GIVE_UP_MS);
      return (await this.pool.run(job, { name, signal })) as ReturnType<Jobs[Name]>;
    } finally {
      this.#askers.splice(this.#askers.indexOf(player), 1);
    }
  }
}
