import { and, desc, eq, sql } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { dailyPosts } from '../../db/schema/dailies.ts';
import type { Clock } from '../clock.ts';
import { dayOf, daysAfter, hourOfDay, MOST_DAYS_APART } from './days.ts';
import type { Server } from './servers.ts';

export type DailyPost = typeof dailyPosts.$inferSelect;

/** The posts that surely are in no channel. */
export const NEVER_ARRIVED = sql`(status = 'waiting' or failure ->> 'reason' <> 'doubtful')`;

const byGuild = statement((db) =>
  db
    .select()
    .from(dailyPosts)
    .where(eq(dailyPosts.guild, sql.placeholder('guild')))
    .orderBy(desc(dailyPosts.id))
    .prepare(),
);

/** Newest first, by when they were claimed: a wrong clock may have given one any date. */
export const postsIn = (db: Database, guild: string): DailyPost[] => byGuild(db).all({ guild });

/** Whether that date's post is settled, or a move westward has put it behind one that went out. */
export const isSettled = (posts: DailyPost[], day: string): boolean =>
  posts.some((post) =>
    post.day === day
      ? post.status === 'posted' || post.status === 'failed'
      : post.status === 'posted' && post.day > day && post.day <= daysAfter(day, MOST_DAYS_APART),
  );

export interface PostReport {
  /** The last post that really went out. */
  last?: DailyPost;
  /** The last post that was tried, if it did not go out. Its `failure` says why. */
  failed?: DailyPost;
  /** When the next is due, if the post is on. It is past while one is on its way. */
  nextAt: number;
}

/** For a server's managers. */
export function reportOnPosts({ db, now }: Clock, { guild, zone, hour }: Server): PostReport {
  const posts = postsIn(db, guild);
  let day = dayOf(now(), zone);
  while (isSettled(posts, day)) day = daysAfter(day, 1);
  return {
    last: posts.find(({ status }) => status === 'posted'),
    failed: posts[0]?.status === 'failed' ? posts[0] : undefined,
    nextAt: hourOfDay(day, hour, zone),
  };
}

/** After a manager has changed something, a post that surely did not go out is due again. */
export function retryFailedPost(db: Database, guild: string): void {
  db.update(dailyPosts)
    .set({ status: 'waiting', failure: null })
    .where(and(eq(dailyPosts.guild, guild), NEVER_ARRIVED))
    .run();
}

/** Has the `posts` job bring a server's posts in line with its leaderboard: all, or one date's. */
export function reviewPosts(db: Database, guild: string, day?: string): void {
  db.update(dailyPosts)
    .set({ reviewAt: 0 })
    .where(and(eq(dailyPosts.guild, guild), day ? eq(dailyPosts.day, day) : undefined))
    .run();
}
