import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import { installation } from '../db/schema/installation.ts';
import { Writer } from '../db/writer.ts';
import { at } from '../engine/lists.ts';
import type { Clock } from './clock.ts';
import { HOUR_MS } from './records/days.ts';
import { Throttle } from './throttle.ts';
import { Openings } from './workers/openings.ts';
import { WorkerPool } from './workers/worker-pool.ts';

export const STARTS_A_MINUTE = 30;
export const EXPORTS_AN_HOUR = 3;

/** Everything that playing needs from outside the games. */
export interface Services extends Clock {
  writer: Writer;
  workers: WorkerPool;
  openings: Openings;
  starts: Throttle;
  exports: Throttle;
  /** Keys the dailies' seeds: the host's DAILY_SECRET, or else the one in the database. */
  secret: string;
}

export function createServices(
  db: Database,
  log: Logger,
  now: () => number = Date.now,
  secret?: string,
): Services {
  const writer = new Writer(db);
  const workers = new WorkerPool((err) => log.error({ err }, 'An idle worker failed'));
  const openings = new Openings(db, writer, workers);
  return {
    db,
    writer,
    workers,
    openings,
    starts: new Throttle(STARTS_A_MINUTE, 60_000),
    exports: new Throttle(EXPORTS_AN_HOUR, HOUR_MS),
    now,
    secret: secret ?? at(db.select().from(installation).all(), 0).secret,
  };
}

export async function closeServices({ db, workers }: Services): Promise<void> {
  await workers.stop();
  db.$client.close();
}
