import { DiscordAPIError, Routes } from 'discord.js';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { isAvailable } from '../../discord/posting-permissions.ts';
import { despiteAutoMod, LEASE_MS, postOnce, type Outcome } from '../../discord/posting.ts';
import type { Message } from '../../discord/render.ts';
import { DAY_MS } from '../../sessions/records/days.ts';
import { findServer } from '../../sessions/records/servers.ts';
import { findCup, phaseOf, type Cup, type Phase } from './cups.ts';
import { detailsId } from './ids.ts';
import {
  changePost,
  duePosts,
  findPost,
  markShown,
  noteChange,
  postsToEdit,
  type CupPost,
  type PostKey,
} from './posts.ts';
import { rankedIn, winnersOf } from './standings.ts';
import { publicMessage } from './view/posts.ts';

// The job that posts a cup's messages exactly once, and edits them when the cup changes.

/** A post that the bot lacks a permission for is tried this often, until a week after the close. */
const RETRY_MS = 600_000;
const RETRIES_FOR_MS = 7 * DAY_MS;

const POSTED_WHILE: Record<CupPost['kind'], Phase> = {
  announcement: 'upcoming',
  opening: 'open',
  results: 'closed',
};

function draw(
  services: BotServices,
  cup: Cup,
  { kind }: CupPost,
  named: boolean,
): Promise<Message> {
  const language = findServer(services.db, cup.guild)?.language ?? cup.language;
  return publicMessage(audienceIn(services, cup.guild, language), cup, kind, named);
}

/** Inside a transaction, so that of two processes only one gets it. Gives the post as it was before. */
function claim(
  { db, now }: BotServices,
  key: PostKey,
): { cup: Cup; post: CupPost; claimedAt: number } | undefined {
  const [cup, post] = [findCup(db, key.cup), findPost(db, key)];
  if (!cup || !post || (post.dueAt ?? Infinity) > now()) return undefined;
  if (phaseOf(cup, now()) !== POSTED_WHILE[post.kind]) {
    changePost(db, key, { dueAt: null, failure: null });
    return undefined;
  }
  if (post.kind === 'opening' && post.failure === null) noteChange(db, cup.id);
  const claimedAt = post.claimedAt ?? now();
  // A message from an earlier try may be found in the channel, and is then out of date.
  changePost(db, key, {
    claimedAt,
    dueAt: now() + LEASE_MS,
    unshown: post.claimedAt === null ? 0 : 1,
  });
  return { cup, post, claimedAt };
}

function changesAfter(
  outcome: Outcome,
  cup: Cup,
  claimedAt: number,
  now: number,
): Partial<CupPost> {
  switch (outcome.status) {
    case 'posted':
      return { message: outcome.message, dueAt: null, claimedAt: null, failure: null };
    case 'waiting':
      return { dueAt: outcome.until, claimedAt: outcome.doubtful ? claimedAt : null };
    case 'failed': {
      const { failure } = outcome;
      const again = failure.missing !== undefined && now < cup.closesAt + RETRIES_FOR_MS;
      return { failure, dueAt: again ? now + RETRY_MS : null, claimedAt: null };
    }
  }
}

async function send(services: BotServices, key: PostKey): Promise<void> {
  const { db, writer, now } = services;
  const claimed = await writer.write(() => claim(services, key));
  if (!claimed) return;
  const { cup, post, claimedAt } = claimed;
  const pings =
    post.kind === 'opening' ||
    (post.kind === 'results' && winnersOf(db, rankedIn(cup)).named.length > 0);
  const own = detailsId(cup, post.kind);
  const outcome = await postOnce(services, {
    guild: cup.guild,
    channel: post.channel,
    key: `cup ${cup.id} ${post.kind}`,
    claimedAt,
    doubtful: post.claimedAt !== null,
    role: pings ? (findServer(db, cup.guild)?.role ?? null) : null,
    isOwnButton: ({ action, text }) => action === own.action && text === own.text,
    draw: (named) => draw(services, cup, post, named),
  });
  await writer.write(() => changePost(db, key, changesAfter(outcome, cup, claimedAt, now())));
}

async function edit(services: BotServices, post: CupPost): Promise<void> {
  const { db, writer, client } = services;
  const cup = findCup(db, post.cup);
  if (!cup || post.message === null) return;
  const route = Routes.channelMessage(post.channel, post.message);
  await despiteAutoMod(async (named) => {
    // The content is left as it is, with its mention of the role.
    const { embeds, components } = await draw(services, cup, post, named);
    await client.rest.patch(route, { body: { embeds, components } });
  }).catch((error: unknown) => {
    // The message is gone or out of the bot's reach. `/cup` still shows all that it would.
    if (!(error instanceof DiscordAPIError)) throw error;
  });
  await writer.write(() => markShown(db, post));
}

export async function updateMessages(services: BotServices, signal: AbortSignal): Promise<void> {
  const { db, client, log } = services;
  async function each(posts: CupPost[], work: typeof edit): Promise<void> {
    for (const post of posts) {
      if (signal.aborted) return;
      if (!isAvailable(client, findCup(db, post.cup)?.guild ?? '')) continue;
      await work(services, post).catch((err: unknown) =>
        log.warn({ err, cup: post.cup }, "A cup's message failed, and will be tried again"),
      );
    }
  }
  await each(duePosts(services), send);
  await each(postsToEdit(db), edit);
}
