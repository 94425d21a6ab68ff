import { and, eq, isNotNull, isNull, lt } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { pollVotes } from '../../db/schema/dailies.ts';
import { servers } from '../../db/schema/servers.ts';
import { memoize } from '../../engine/memoize.ts';
import { changeServer, findServer, type Server } from '../../sessions/records/servers.ts';
import { timeIn } from '../../sessions/records/zones.ts';
import type { Services } from '../../sessions/services.ts';

export type Attempt = NonNullable<Server['attempt']>;

/** Shorter than the few minutes for which Discord remembers a nonce, and the pause between tries. */
export const LEASE_MS = 60_000;

/** Only ever today's post, so that downtime leaves no backlog. */
const isDue = (
  { channel, stopped, hour, postedDay, leasedUntil }: Server,
  local: ReturnType<typeof timeIn>,
  now: number,
): boolean =>
  channel !== null &&
  stopped === null &&
  leasedUntil <= now &&
  local.hour >= hour &&
  local.day > (postedDay ?? '');

export function dueServers({ db, now }: Services): string[] {
  const time = now();
  const all = db
    .select()
    .from(servers)
    .where(and(isNotNull(servers.channel), isNull(servers.stopped)))
    .all();
  const localTime = memoize((zone: string) => timeIn(zone, time));
  return all
    .filter((server) => isDue(server, localTime(server.zone), time))
    .map(({ guild }) => guild);
}

export interface Claim {
  /** As it was, with any earlier attempt. */
  server: Server;
  attempt: Attempt;
}

/** Inside a transaction, so that of two processes only one gets a post that is due. */
export function claimPost({ db, now }: Services, guild: string): Claim | undefined {
  const server = findServer(db, guild);
  if (!server?.channel) return undefined;
  const local = timeIn(server.zone, now());
  if (!isDue(server, local, now())) return undefined;
  const earlier =
    server.attempt?.day === local.day && server.attempt.channel === server.channel
      ? server.attempt
      : undefined;
  const attempt = earlier ?? { day: local.day, channel: server.channel, at: now() };
  changeServer(db, guild, { attempt, leasedUntil: now() + LEASE_MS });
  return { server, attempt };
}

/** That post has shown the votes on the one before, so those can go. */
export function markPosted(db: Database, guild: string, day: string): void {
  changeServer(db, guild, { postedDay: day, attempt: null, leasedUntil: 0 });
  db.delete(pollVotes)
    .where(and(eq(pollVotes.guild, guild), lt(pollVotes.day, day)))
    .run();
}
