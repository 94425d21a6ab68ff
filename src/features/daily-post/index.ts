import { eq } from 'drizzle-orm';
import { dailyPosts, pollVotes } from '../../db/schema/dailies.ts';
import { standings } from '../../db/schema/records.ts';
import type { BotServices, Feature } from '../../discord/feature.ts';
import { reviewPosts } from '../../sessions/records/posts.ts';
import { postRound } from './round.ts';
import { vote } from './voting.ts';

/** Their results go with them, and so their name leaves the posts that are still kept. */
function leavePodiums({ db }: BotServices, player: string): void {
  const ranked = db
    .selectDistinct({ guild: standings.guild })
    .from(standings)
    .where(eq(standings.player, player))
    .all();
  for (const { guild } of ranked) reviewPosts(db, guild);
}

/** A server's post of the day: Play buttons, yesterday's podiums and a poll. */
export const dailyPost: Feature = {
  buttons: { poll: vote },
  jobs: { posts: postRound },
  personalData: {
    export: ({ db }, player) => ({
      pollVotes: db.select().from(pollVotes).where(eq(pollVotes.player, player)).all(),
    }),
    erase: leavePodiums,
  },
  eraseServer({ db }, guild) {
    db.delete(pollVotes).where(eq(pollVotes.guild, guild)).run();
    db.delete(dailyPosts).where(eq(dailyPosts.guild, guild)).run();
  },
};
