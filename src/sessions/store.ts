import type { Logger } from 'pino';
import type { Database } from './database.ts';
import { Openings } from './openings.ts';
import { Throttle } from './throttle.ts';
import { Workshop } from './workshop.ts';
import { Writer } from './writer.ts';

export const STARTS_A_MINUTE = 30;

/** Everything that playing needs from the world. */
export interface Store {
  db: Database;
  writer: Writer;
  workshop: Workshop;
  openings: Openings;
  starts: Throttle;
  now: () => number;
}

export function createStore(db: Database, log: Logger, now: () => number = Date.now): Store {
  const writer = new Writer(db);
  const workshop = new Workshop((err) => log.error({ err }, 'An idle worker failed'));
  const openings = new Openings(db, writer, workshop);
  return { db, writer, workshop, openings, starts: new Throttle(STARTS_A_MINUTE, 60_000), now };
}

export async function closeStore({ db, workshop }: Store): Promise<void> {
  await workshop.pool?.destroy();
  db.$client.close();
}
