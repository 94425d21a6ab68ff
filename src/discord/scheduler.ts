import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BotServices } from './feature.ts';

/** Work that runs regularly and on demand, one round at a time. What is left to do is in the database. */
export class Job {
  readonly #stopping = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #running = Promise.resolve();
  #queued = false;

  constructor(
    private readonly round: (signal: AbortSignal) => Promise<void>,
    everyMs: number,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#timer = setInterval(() => void this.wake(), everyMs).unref();
    void this.wake();
  }

  /** Resolves after a round that began later than this call. It never rejects. */
  wake(): Promise<void> {
    if (this.#queued) return this.#running;
    this.#queued = true;
    const { signal } = this.#stopping;
    return (this.#running = this.#running
      .then(async () => {
        // A caller inside a transaction has committed by then.
        await nextTurn();
        this.#queued = false;
        if (!signal.aborted) await this.round(signal);
      })
      .catch(this.onError));
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopping.abort();
    await this.#running;
  }
}

const EVERY_MS = 15_000;

/** Each runs apart, so that no duel's message waits behind two thousand daily posts. */
export const startJobs = (services: BotServices, everyMs = EVERY_MS): Record<string, Job> =>
  Object.fromEntries(
    services.features
      .flatMap(({ jobs = {} }) => Object.entries(jobs))
      .map(([job, round]) => [
        job,
        new Job(
          (signal) => round(services, signal),
          everyMs,
          (err) => services.log.warn({ err, job }, 'A job failed, and will be tried again'),
        ),
      ]),
  );
