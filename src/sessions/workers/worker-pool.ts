import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { userError, UserError } from '../user-error.ts';
import type * as tasks from './tasks.ts';

type Tasks = typeof tasks;

/** At under a second a search, the last in line still hears within half a minute. */
export const MAX_JOBS = 32;

/** So that one player drumming on Hint cannot fill the queue for everyone. */
export const MAX_JOBS_EACH = 4;

/** Searches are bounded, so only a worker that cannot start takes this long. */
const GIVE_UP_MS = 120_000;

/** A thread holds some 30 MB, so a lane that has been idle this long gives its threads up. */
const IDLE_MS = 5000;

/** Each thread costs memory, and the main one needs a core. */
const SEARCH_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** The built file even when this one runs from source, since a worker has no TypeScript loader. */
const TASKS = new URL('../../../dist/sessions/workers/tasks.js', import.meta.url).href;

export interface Asker {
  player: string;
  /** Replays and dailies take the short lane, where they never wait behind other players' searches. */
  lane: 'short' | 'search';
}

class Lane {
  /** Each unfinished job, with whose it is. */
  readonly #jobs = new Map<AbortController, string>();
  #idle?: NodeJS.Timeout;
  #stopped = false;
  /** Started by the first job. */
  pool?: Piscina;

  constructor(
    private readonly threads: number,
    private readonly onIdleFailure: (error: unknown) => void,
  ) {}

  async run(player: string, name: string, job: unknown): Promise<unknown> {
    if (this.#stopped) throw userError('restarting');
    if ([...this.#jobs.values()].filter((asker) => asker === player).length >= MAX_JOBS_EACH)
      throw userError('busy-with-yours');
    if (this.#jobs.size >= MAX_JOBS) throw userError('busy');
    clearTimeout(this.#idle);
    this.pool ??= new Piscina({
      filename: TASKS,
      execArgv: [],
      // A crashed thread is replaced only up to the minimum, and the queue would wait for ever.
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: IDLE_MS,
      // A search keeps little, but left alone its garbage takes 70 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    }).on('error', this.onIdleFailure);
    const asking = new AbortController();
    const patience = setTimeout(() => asking.abort(), GIVE_UP_MS);
    this.#jobs.set(asking, player);
    try {
      return await this.pool.run(job, { name, signal: asking.signal });
    } catch (error) {
      throw asking.signal.reason instanceof UserError ? asking.signal.reason : error;
    } finally {
      clearTimeout(patience);
      this.#jobs.delete(asking);
      if (this.#jobs.size === 0) this.#idle = setTimeout(() => void this.#rest(), IDLE_MS).unref();
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    // The latest first, so that no queued job starts in the place of one that was ended.
    for (const asking of [...this.#jobs.keys()].reverse()) asking.abort(userError('restarting'));
    await this.#rest();
  }

  async #rest(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }
}

/** Runs searches off the main thread, so that other players' presses are answered meanwhile. */
export class WorkerPool {
  readonly lanes: Record<Asker['lane'], Lane>;

  constructor(onIdleFailure: (error: unknown) => void) {
    this.lanes = {
      short: new Lane(1, onIdleFailure),
      search: new Lane(SEARCH_THREADS, onIdleFailure),
    };
  }

  run<Name extends keyof Tasks>(
    { player, lane }: Asker,
    name: Name,
    job: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.lanes[lane].run(player, name, job) as Promise<ReturnType<Tasks[Name]>>;
  }

  /** Refuses every job, waiting or later, so that nobody is left watching the bot think. */
  async stop(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.stop()));
  }
}
