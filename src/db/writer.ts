import type { Database } from './database.ts';
import { sqliteCode } from './errors.ts';

/** How long a press waits for another connection's lock, well inside Discord's 3 s. */
const PATIENCE_MS = 1500;
const RETRY_MS = 25;

interface Job {
  /** Does the work, and returns what announces it once it is committed. */
  run(): () => void;
  reject(error: unknown): void;
  deadline: number;
}

/**
 * Commits the writes that arrive together in one transaction, because the sync to disk costs more
 * than the moves do. Each has a savepoint of its own, so one that throws is rolled back alone.
 */
export class Writer {
  #waiting: Job[] = [];
  readonly #commit: (jobs: Job[]) => (() => void)[];

  constructor({ $client: sqlite }: Database) {
    const alone = sqlite.transaction((job: Job) => job.run());
    const together = sqlite.transaction((jobs: Job[]) =>
      jobs.map((job) => {
        try {
          return alone(job);
        } catch (error) {
          // A full disk can undo the whole transaction, and with it the jobs before this one.
          if (!sqlite.inTransaction) throw error;
          return () => job.reject(error);
        }
      }),
    );
    this.#commit = (jobs) => together.immediate(jobs);
  }

  /** Resolves once `work` is on disk. If it rejects, nothing was written. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const value = work();
        return () => resolve(value);
      };
      const count = this.#waiting.push({ run, reject, deadline: performance.now() + PATIENCE_MS });
      if (count === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    const jobs = this.#waiting;
    this.#waiting = [];
    try {
      for (const announce of this.#commit(jobs)) announce();
    } catch (error) {
      const locked = sqliteCode(error) === 'SQLITE_BUSY';
      for (const job of jobs) {
        if (locked && performance.now() < job.deadline) this.#waiting.push(job);
        else job.reject(error);
      }
      if (this.#waiting.length > 0) setTimeout(() => this.#flush(), RETRY_MS);
    }
  }
}
