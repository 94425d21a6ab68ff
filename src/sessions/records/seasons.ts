import { eq, max } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { seasons } from '../../db/schema/moderation.ts';
import type { Clock } from '../clock.ts';

/** A server's all-time table begins again with each season. The first is 1, and has no row. */
export const seasonOf = (db: Database, guild: string | null): number =>
  db
    .select({ number: max(seasons.number) })
    .from(seasons)
    .where(eq(seasons.guild, guild ?? ''))
    .get()?.number ?? 1;

export function startSeason({ db, now }: Clock, guild: string): number {
  const number = seasonOf(db, guild) + 1;
  db.insert(seasons).values({ guild, number, startedAt: now() }).run();
  return number;
}
