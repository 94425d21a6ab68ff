import { and, count, eq, isNull, ne } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { polls, pollVotes } from '../../db/schema/dailies.ts';
import { installation } from '../../db/schema/installation.ts';
import { notBarred } from '../../sessions/records/bars.ts';
import { postsIn, type DailyPost } from '../../sessions/records/posts.ts';
import { seedOfDay } from '../../sessions/seeds/contest-seeds.ts';
import type { Services } from '../../sessions/services.ts';

const keyedSeed = (day: string, secret: string): string => `poll ${seedOfDay(day, secret)}`;

/** Inside a transaction. The first post of a date fixes its poll, so that a vote keeps its meaning. */
export function pinPoll({ db, secret }: Services, day: string): void {
  db.insert(polls)
    .values({ day, seed: keyedSeed(day, secret) })
    .onConflictDoNothing()
    .run();
}

/**
 * Before polls were stored, a poll's seed had a key only if the host had set DAILY_SECRET. A
 * migration cannot know that, so it leaves the seeds of open polls for the bot to fill in.
 */
export async function pinOldPolls({ db, writer, secret }: Services): Promise<void> {
  for (const { day } of db.select().from(polls).where(isNull(polls.seed)).all()) {
    const isHosts = secret !== db.select().from(installation).get()?.secret;
    const seed = isHosts ? keyedSeed(day, secret) : `poll daily ${day.replaceAll('-', ' ')}`;
    await writer.write(() => db.update(polls).set({ seed }).where(eq(polls.day, day)).run());
  }
}

export const pollSeed = (db: Database, day: string): string | undefined =>
  db.select().from(polls).where(eq(polls.day, day)).get()?.seed ?? undefined;

/** What a new post answers: the poll of the last one that went out, if it had a poll. */
export function answerFor(db: Database, guild: string): DailyPost['answer'] {
  const last = postsIn(db, guild).find(({ status }) => status === 'posted');
  if (!last?.pollGame) return null;
  const split = db
    .select({ choice: pollVotes.choice, votes: count() })
    .from(pollVotes)
    .where(
      and(
        eq(pollVotes.guild, guild),
        eq(pollVotes.day, last.day),
        notBarred(guild, pollVotes.player),
      ),
    )
    .groupBy(pollVotes.choice)
    .all();
  const votes = Object.fromEntries(split.map((row) => [row.choice, row.votes]));
  return { game: last.pollGame, day: last.day, votes };
}

/** The post holds their totals, so who voted for what need not be kept. */
export function closeEarlierPolls(db: Database, { guild, day }: DailyPost): void {
  db.delete(pollVotes)
    .where(and(eq(pollVotes.guild, guild), ne(pollVotes.day, day)))
    .run();
}

/** A second vote takes the place of the first. */
export function storeVote(db: Database, vote: typeof pollVotes.$inferInsert): void {
  db.insert(pollVotes)
    .values(vote)
    .onConflictDoUpdate({
      target: [pollVotes.player, pollVotes.guild, pollVotes.day],
      set: { choice: vote.choice },
    })
    .run();
}
