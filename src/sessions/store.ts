import type { Logger } from 'pino';
import { Openings } from './playing/openings.ts';
import { Throttle } from './playing/throttle.ts';
import { WorkerPool } from './playing/worker-pool.ts';
import type { Database } from './storage/database.ts';
import { Writer } from './storage/writer.ts';

export const STARTS_A_MINUTE = 30;
export const EXPORTS_AN_HOUR = 3;

/** Everything that playing needs from the world. */
export interface Store {
  db: Database;
  writer: Writer;
  workers: WorkerPool;
  openings: Openings;
  starts: Throttle;
  exports: Throttle;
  now: () => number;
  /** The host's DAILY_SECRET. */
  secret?: string;
}

export function createStore(
  db: Database,
  log: Logger,
  now: () => number = Date.now,
  secret?: string,
): Store {
  const writer = new Writer(db);
  const workers = new WorkerPool((err) => log.error({ err }, 'An idle worker failed'));
  const openings = new Openings(db, writer, workers);
  return {
    db,
    writer,
    workers,
    openings,
    starts: new Throttle(STARTS_A_MINUTE, 60_000),
    exports: new Throttle(EXPORTS_AN_HOUR, 3_600_000),
    now,
    secret,
  };
}

export async function closeStore({ db, workers }: Store): Promise<void> {
  await workers.stop();
  db.$client.close();
}
