import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes, Routes } from 'discord.js';
import { and, asc, eq, isNotNull, lte } from 'drizzle-orm';
import { dailyPosts } from '../../db/schema/dailies.ts';
import { hasCode } from '../../discord/api-errors.ts';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { isAvailable, missingToPost } from '../../discord/posting-permissions.ts';
import { despiteAutoMod, LEASE_MS } from '../../discord/posting.ts';
import { HOUR_MS } from '../../sessions/records/days.ts';
import type { DailyPost } from '../../sessions/records/posts.ts';
import { changePost } from './claims.ts';
import { podiumsOf } from './podiums.ts';
import { drawPost } from './view.ts';

/** So that a post that falls due does not wait long behind them. */
const REVIEWS_A_ROUND = 100;

/** The posts whose podiums may no longer be the leaderboard's. */
export const postsToReview = ({ db, client, now }: BotServices): DailyPost[] =>
  db
    .select()
    .from(dailyPosts)
    .where(and(lte(dailyPosts.reviewAt, now()), isNotNull(dailyPosts.message)))
    .orderBy(asc(dailyPosts.reviewAt))
    .all()
    // An edit without Embed Links would empty the post.
    .filter(
      ({ guild, channel }) =>
        isAvailable(client, guild) &&
        !missingToPost(client, channel).some((each) =>
          ['ViewChannel', 'EmbedLinks'].includes(each),
        ),
    )
    .slice(0, REVIEWS_A_ROUND);

/** What to store once the post shows the podiums as they now are. */
async function correct(services: BotServices, post: DailyPost): Promise<Partial<DailyPost>> {
  const audience = audienceIn(services, post.guild);
  const podiums = await podiumsOf(audience, post);
  if (podiums.hash === post.podiums) return {};
  return despiteAutoMod(async (named) => {
    const { embeds } = drawPost(audience, post, named ? podiums.named : podiums.nameless);
    await services.client.rest.patch(Routes.channelMessage(post.channel, post.message ?? ''), {
      body: { embeds, allowed_mentions: { parse: [] } },
    });
    return { named, podiums: podiums.hash };
  });
}

/** Edits a post if the leaderboard has changed since it was drawn. */
export async function reviewPost(services: BotServices, post: DailyPost): Promise<void> {
  const { db, writer, now, log } = services;
  const thisPost = eq(dailyPosts.id, post.id);
  // If this try is cut off, the review comes due again.
  const retryAt = now() + LEASE_MS;
  const { changes: claimed } = await writer.write(() =>
    db
      .update(dailyPosts)
      .set({ reviewAt: retryAt })
      .where(and(thisPost, lte(dailyPosts.reviewAt, now())))
      .run(),
  );
  if (claimed === 0) return;

  const { reviewAt = null, ...changes } = await correct(services, post).catch(
    (error: unknown): Partial<DailyPost> => {
      if (error instanceof RateLimitError) return { reviewAt: now() + error.retryAfter };
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel))
        return { message: null };
      if (!(error instanceof DiscordAPIError)) throw error;
      log.warn({ guild: post.guild, code: error.code }, 'A daily post could not be corrected yet');
      return { reviewAt: now() + HOUR_MS };
    },
  );
  await writer.write(() => {
    changePost(db, post.id, { id: post.id, ...changes });
    // Unless the standings changed again meanwhile, which asked for another review.
    db.update(dailyPosts)
      .set({ reviewAt })
      .where(and(thisPost, eq(dailyPosts.reviewAt, retryAt)))
      .run();
  });
}
