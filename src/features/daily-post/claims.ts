import { and, eq, isNotNull, lt, notExists, sql } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { dailyPosts } from '../../db/schema/dailies.ts';
import { servers } from '../../db/schema/servers.ts';
import type { BotServices } from '../../discord/feature.ts';
import { isAvailable, missingToPost } from '../../discord/posting-permissions.ts';
import { LEASE_MS, type Outcome } from '../../discord/posting.ts';
import { DAY_MS, dayOf, daysAfter, dueAtOn, hourOfDay } from '../../sessions/records/days.ts';
import { isSettled, NEVER_ARRIVED, postsIn, type DailyPost } from '../../sessions/records/posts.ts';
import { findServer, gamesOf, type Server } from '../../sessions/records/servers.ts';
import { answerFor, closeEarlierPolls, pinPoll } from './polls.ts';

/** Counted and not dated, so that a wrong clock deletes none that guards against a repeat. */
const POSTS_KEPT = 14;

/** A lease that ends more than a day from now was taken by a wrong clock. */
const isLeased = ({ leasedUntil }: DailyPost, now: number): boolean =>
  now < leasedUntil && leasedUntil <= now + DAY_MS;

export const changePost = (db: Database, id: number, changes: Partial<DailyPost>): void =>
  void db.update(dailyPosts).set(changes).where(eq(dailyPosts.id, id)).run();

const zonesWithPosts = statement((db) =>
  db
    .selectDistinct({ zone: servers.zone })
    .from(servers)
    .where(isNotNull(servers.channel))
    .prepare(),
);

const notYetPosted = statement((db) => {
  const posted = and(
    eq(dailyPosts.guild, servers.guild),
    eq(dailyPosts.day, sql.placeholder('day')),
    eq(dailyPosts.status, 'posted'),
  );
  return db
    .select()
    .from(servers)
    .where(
      and(
        eq(servers.zone, sql.placeholder('zone')),
        isNotNull(servers.channel),
        notExists(db.select({ id: dailyPosts.id }).from(dailyPosts).where(posted)),
      ),
    )
    .prepare();
});

/** Only ever today's post, so that downtime leaves no backlog. */
function isDue({ db, client, now }: BotServices, { guild, channel }: Server, day: string): boolean {
  if (channel === null || !isAvailable(client, guild)) return false;
  const posts = postsIn(db, guild);
  const todays = posts.find((post) => post.day === day);
  const underWay = todays ?? posts.find(({ status }) => status === 'claimed');
  if (underWay && isLeased(underWay, now())) return false;
  const failure = todays?.failure;
  // Permissions cost no call to check, so the post goes out as soon as they are back.
  const mended =
    failure &&
    failure.reason !== 'doubtful' &&
    (todays.channel !== channel ||
      (failure.missing && missingToPost(client, channel).length === 0));
  return !isSettled(mended ? posts.filter((post) => post !== todays) : posts, day);
}

export function dueServers(services: BotServices): Server[] {
  const { db } = services;
  const now = services.now();
  return zonesWithPosts(db)
    .all()
    .flatMap(({ zone }) => {
      const day = dayOf(now, zone);
      const waiting = notYetPosted(db).all({ zone, day });
      const hours = [...new Set(waiting.map(({ hour }) => hour))];
      const come = hours.filter((hour) => hourOfDay(day, hour, zone) <= now);
      return waiting.filter((server) => come.includes(server.hour) && isDue(services, server, day));
    });
}

export interface Claim {
  post: DailyPost;
  /** An earlier try at it stored no outcome. */
  doubtful: boolean;
  /** Its date has passed or its channel has changed, so it is only looked for. */
  outdated: boolean;
}

/** Inside a transaction, so that of two processes only one gets a post that is due. */
export function claimPost(services: BotServices, guild: string): Claim | undefined {
  const { db } = services;
  const now = services.now();
  const server = findServer(db, guild);
  if (!server?.channel) return undefined;
  const { channel, zone, hour } = server;
  const day = dayOf(now, zone);
  if (now < hourOfDay(day, hour, zone) || !isDue(services, server, day)) return undefined;

  const leasedUntil = now + LEASE_MS;
  // Whether that one arrived decides if today's is needed, and which poll it answers.
  const doubtful = postsIn(db, guild).find(({ status }) => status === 'claimed');
  if (doubtful) {
    changePost(db, doubtful.id, { leasedUntil });
    const outdated = doubtful.day !== day || doubtful.channel !== channel;
    return { post: doubtful, doubtful: true, outdated };
  }

  const games = gamesOf(server);
  const pollGame = games.find(({ extras }) => extras.poll !== undefined)?.id ?? null;
  if (pollGame !== null) pinPoll(services, day);
  db.delete(dailyPosts)
    .where(and(eq(dailyPosts.guild, guild), NEVER_ARRIVED))
    .run();
  const post = db
    .insert(dailyPosts)
    .values({
      ...{ guild, day, channel, leasedUntil, pollGame },
      status: 'claimed',
      claimedAt: now,
      games: games.map(({ id }) => id),
      answer: answerFor(db, guild),
      // By then the hour of grace is over, and Discord has said who has left.
      reviewAt: Math.max(dueAtOn(daysAfter(day, -1), zone), leasedUntil),
    })
    .returning()
    .get();
  return { post, doubtful: false, outdated: false };
}

/** Inside a transaction. `podiums` is the hash of those that it shows, if that is known. */
export function storeOutcome(
  db: Database,
  post: DailyPost,
  outcome: Outcome,
  podiums: string | null = null,
): void {
  const { id, guild } = post;
  if (outcome.status === 'waiting') {
    const status = outcome.doubtful ? 'claimed' : 'waiting';
    changePost(db, id, { status, leasedUntil: outcome.until });
    return;
  }
  changePost(db, id, { failure: null, ...outcome, podiums, leasedUntil: 0 });
  if (outcome.status !== 'posted') return;
  closeEarlierPolls(db, post);
  const oldest = postsIn(db, guild)[POSTS_KEPT - 1];
  if (oldest)
    db.delete(dailyPosts)
      .where(and(eq(dailyPosts.guild, guild), lt(dailyPosts.id, oldest.id)))
      .run();
}
