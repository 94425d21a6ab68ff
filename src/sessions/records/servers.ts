import { and, eq, isNotNull, isNull, lt, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game.ts';
import { memoize } from '../../engine/memoize.ts';
import { GAMES } from '../../games/registry.ts';
import { statement, type Database } from '../../db/database.ts';
import { pollVotes, servers } from '../../db/schema.ts';
import type { Services } from '../services.ts';
import { timeIn } from '../../features/setup/zones.ts';

export type Server = typeof servers.$inferSelect;
export type Attempt = NonNullable<Server['attempt']>;

/** Shorter than the few minutes for which Discord remembers a nonce, and the pause between tries. */
export const LEASE_MS = 60_000;

const byGuild = statement((db) =>
  db
    .select()
    .from(servers)
    .where(eq(servers.guild, sql.placeholder('guild')))
    .prepare(),
);

export const findServer = (db: Database, guild: string | null): Server | undefined =>
  guild === null ? undefined : byGuild(db).get({ guild });

export const saveServer = (db: Database, values: typeof servers.$inferInsert): Server =>
  db
    .insert(servers)
    .values(values)
    .onConflictDoUpdate({ target: servers.guild, set: values })
    .returning()
    .get();

export function changeServer(db: Database, guild: string, changes: Partial<Server>): void {
  db.update(servers).set(changes).where(eq(servers.guild, guild)).run();
}

export const gamesOf = ({ without }: Pick<Server, 'without'>): Game[] =>
  GAMES.filter(({ id }) => !without.includes(id));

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
