import { and, count, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { pollVotes } from '../../db/schema/dailies.ts';
import { findServer } from '../../sessions/records/servers.ts';
import { seedOfDay } from '../../sessions/seeds/contest-seeds.ts';
import type { Services } from '../../sessions/services.ts';
import { userError } from '../../sessions/user-error.ts';

/** Not the daily's seed, which a host's secret also keys. */
export const pollSeed = ({ secret }: Services, day: string): string =>
  `poll ${seedOfDay(day, secret)}`;

/** Inside a transaction. A poll is open until the next post, which gives its answer. */
export function votePoll(db: Database, vote: typeof pollVotes.$inferInsert): void {
  const server = findServer(db, vote.guild);
  if (![server?.postedDay, server?.attempt?.day].includes(vote.day)) throw userError('poll-closed');
  db.insert(pollVotes)
    .values(vote)
    .onConflictDoUpdate({
      target: [pollVotes.player, pollVotes.guild, pollVotes.day],
      set: { choice: vote.choice },
    })
    .run();
}

export const splitOf = (
  db: Database,
  guild: string,
  day: string,
): { choice: string; votes: number }[] =>
  db
    .select({ choice: pollVotes.choice, votes: count() })
    .from(pollVotes)
    .where(and(eq(pollVotes.guild, guild), eq(pollVotes.day, day)))
    .groupBy(pollVotes.choice)
    .all();
