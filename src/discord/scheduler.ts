import { setImmediate as nextTurn } from 'node:timers/promises';

/** Work that is looked at regularly and on demand, one round at a time. What is left to do is in the database. */
export class Chore {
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
