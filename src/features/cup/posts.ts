import { and, eq, isNotNull, isNull, lte, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { cupPosts, NEEDS_EDIT } from '../../db/schema/cups.ts';
import type { Clock } from '../../sessions/clock.ts';

// What is stored about a cup's messages. `messages.ts` sends them.

export type CupPost = typeof cupPosts.$inferSelect;
export type PostKey = Pick<CupPost, 'cup' | 'kind'>;

const thisPost = ({ cup, kind }: PostKey): SQL | undefined =>
  and(eq(cupPosts.cup, cup), eq(cupPosts.kind, kind));

export const findPost = (db: Database, key: PostKey): CupPost | undefined =>
  db.select().from(cupPosts).where(thisPost(key)).get();

/** In the order that they are posted, which is that of their kinds' names. */
export const postsOf = (db: Database, cup: number): CupPost[] =>
  db.select().from(cupPosts).where(eq(cupPosts.cup, cup)).orderBy(cupPosts.kind).all();

export function changePost(db: Database, key: PostKey, changes: Partial<CupPost>): void {
  db.update(cupPosts).set(changes).where(thisPost(key)).run();
}

export function schedulePost(
  db: Database,
  { id, channel }: { id: number; channel: string },
  kind: CupPost['kind'],
  dueAt: number,
): void {
  db.insert(cupPosts).values({ cup: id, kind, channel, dueAt }).onConflictDoNothing().run();
}

export const duePosts = ({ db, now }: Clock): CupPost[] =>
  db.select().from(cupPosts).where(lte(cupPosts.dueAt, now())).orderBy(cupPosts.dueAt).all();

export const postsToEdit = (db: Database): CupPost[] =>
  db.select().from(cupPosts).where(NEEDS_EDIT).all();

/** The cup's messages are edited when their job next runs, once for all the changes since it last did. */
export function noteChange(db: Database, cup: number): void {
  db.update(cupPosts)
    .set({ unshown: sql`unshown + 1` })
    .where(eq(cupPosts.cup, cup))
    .run();
}

/** Unless the cup has changed again since `post` was read. */
export function markShown(db: Database, post: CupPost): void {
  db.update(cupPosts)
    .set({ unshown: 0 })
    .where(and(thisPost(post), eq(cupPosts.unshown, post.unshown)))
    .run();
}

/** Has the posts that failed tried again, and those still to come made, in another channel. */
export function redirectPosts({ db, now }: Clock, cup: number, channel: string): void {
  const unsent = and(eq(cupPosts.cup, cup), isNull(cupPosts.message), isNull(cupPosts.claimedAt));
  db.update(cupPosts).set({ channel }).where(unsent).run();
  db.update(cupPosts)
    .set({ failure: null, dueAt: now() })
    .where(and(unsent, isNotNull(cupPosts.failure)))
    .run();
}
