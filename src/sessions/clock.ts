import type { Database } from '../db/database.ts';

/** What it takes to tell whether a contest is open. */
export interface Clock {
  db: Database;
  now: () => number;
}
