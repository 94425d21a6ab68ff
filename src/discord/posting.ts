import { hash } from 'node:crypto';
import {
  DiscordAPIError,
  RateLimitError,
  roleMention,
  Routes,
  SnowflakeUtil,
  type APIMessage,
  type SendableChannels,
} from 'discord.js';
import type { PostFailure } from '../db/schema/post-failure.ts';
import { lines } from '../engine/text.ts';
import { isInvalidEmoji } from './api-errors.ts';
import { parseCustomId, type CustomId } from './custom-id.ts';
import type { BotServices } from './feature.ts';
import { payloadOf } from './payload.ts';
import { reasonFor } from './posting-failures.ts';
import { canPing, missingToPost, permissionsIn } from './posting-permissions.ts';
import type { Message } from './render.ts';

/** How long a claim is one process's alone. Discord remembers a nonce for longer: a few minutes. */
export const LEASE_MS = 60_000;

/** For a host's clock that runs ahead of Discord's. */
const SKEW_MS = 300_000;
const HISTORY_PAGE = 100;
const HISTORY_PAGES = 10;

/** A message that nobody asked for, which must appear once whatever is killed. */
export interface Post {
  guild: string;
  channel: string;
  /** Tells it from the other posts in that channel, such as `daily 2026-12-25`. */
  key: string;
  /** When it was claimed. It must stay the same for as long as the post is `doubtful`. */
  claimedAt: number;
  /** An earlier try stored no outcome, so it may have arrived. */
  doubtful: boolean;
  /** It is too late to send it, so it is only looked for. If it is not there, it is `waiting`. */
  outdated?: boolean;
  /** Pinged, if the bot can ping it. */
  role: string | null;
  /** Knows the post in the channel's history by one of its buttons. */
  isOwnButton(id: CustomId): boolean;
  /** If AutoMod refuses it, it is drawn again without names or any other text of members'. */
  draw(named: boolean): Message | Promise<Message>;
}

export type Outcome =
  | { status: 'posted'; message: string; named: boolean }
  | { status: 'failed'; failure: PostFailure }
  /** The channel is rate limited. Try again at `until`, with this `doubtful`. */
  | { status: 'waiting'; until: number; doubtful: boolean };

const failed = (reason: PostFailure['reason'], missing?: PostFailure['missing']): Outcome => ({
  status: 'failed',
  failure: { reason, missing },
});

const customIdsOf = ({ components = [] }: APIMessage): CustomId[] =>
  components
    .flatMap((row) => ('components' in row ? [...row.components] : []))
    .flatMap((part) => ('custom_id' in part ? (parseCustomId(part.custom_id) ?? []) : []));

/** What the channel's history says of an earlier try. Undefined if that did not arrive. */
async function lookBack({ client, now }: BotServices, post: Post): Promise<Outcome | undefined> {
  // Without this permission Discord gives an empty history, and no error.
  if (!permissionsIn(client, post.channel)?.has(['ViewChannel', 'ReadMessageHistory']))
    return failed('doubtful');
  let after = SnowflakeUtil.generate({ timestamp: Math.min(post.claimedAt, now()) - SKEW_MS });
  for (let page = 0; page < HISTORY_PAGES; page++) {
    const messages = (await client.rest.get(Routes.channelMessages(post.channel), {
      query: new URLSearchParams({ after: String(after), limit: String(HISTORY_PAGE) }),
    })) as APIMessage[];
    const found = messages.find(
      (message) =>
        message.author.id === client.user.id &&
        !message.interaction_metadata &&
        customIdsOf(message).some((id) => post.isOwnButton(id)),
    );
    if (found) return { status: 'posted', message: found.id, named: true };
    if (messages.length < HISTORY_PAGE) return undefined;
    after = messages.reduce((newest, { id }) => (BigInt(id) > newest ? BigInt(id) : newest), after);
  }
  return failed('doubtful');
}

/** With the role's mention in its content, the only place from which one notifies. */
function pinging({ client }: BotServices, { guild, channel, role }: Post, drawn: Message): Message {
  if (role === null || !canPing(client, { guild, channel, role })) return drawn;
  return {
    ...drawn,
    content: lines(roleMention(role), drawn.content || undefined),
    pings: { roles: [role] },
  };
}

/** Draws a post or an edit of one with names, and again without if AutoMod objects. */
export async function despiteAutoMod<T>(send: (named: boolean) => Promise<T>): Promise<T> {
  try {
    return await send(true);
  } catch (error) {
    if (error instanceof DiscordAPIError && reasonFor(error) === 'automod') return send(false);
    throw error;
  }
}

async function send(
  services: BotServices,
  channel: SendableChannels,
  post: Post,
  named: boolean,
): Promise<Outcome> {
  const drawn = pinging(services, post, await post.draw(named));
  const mayAttach = permissionsIn(services.client, channel.id)?.has('AttachFiles');
  const sent = await channel.send({
    ...(await payloadOf(mayAttach ? drawn : { ...drawn, picture: undefined }, services.log)),
    nonce: hash('sha256', `${channel.id} ${post.key} ${post.claimedAt}`).slice(0, 24),
    enforceNonce: true,
  });
  if (sent.embeds.length >= drawn.embeds.length)
    return { status: 'posted', message: sent.id, named };
  // Without Embed Links, Discord takes the message and drops its embeds. Bare buttons help nobody.
  await sent.delete().catch((err: unknown) => services.log.warn({ err }, 'A bare post remains'));
  return failed('embeds');
}

/**
 * Call it with a claim that is on disk, and store the outcome. If it throws, the post may have
 * arrived: let the claim's lease run out, and call it again as `doubtful`.
 */
export async function postOnce(services: BotServices, post: Post): Promise<Outcome> {
  const { client, now } = services;
  let { doubtful } = post;
  try {
    // An archived thread is not in the cache, and a post opens it again.
    const channel = await client.channels.fetch(post.channel);
    if (!channel?.isSendable()) return failed('channel');
    const earlier = doubtful ? await lookBack(services, post) : undefined;
    if (earlier) return earlier;
    doubtful = false;
    if (post.outdated) return { status: 'waiting', until: now(), doubtful };
    const missing = missingToPost(client, post.channel);
    if (missing.length > 0) return failed('permissions', missing);
    const sending = (): Promise<Outcome> =>
      despiteAutoMod((named) => send(services, channel, post, named));
    return await sending().catch((error: unknown) => {
      if (!isInvalidEmoji(error)) throw error;
      // A tile has been deleted, so it is drawn again in Unicode.
      services.tilesets.distrust();
      return sending();
    });
  } catch (error) {
    if (error instanceof RateLimitError)
      return { status: 'waiting', until: now() + error.retryAfter, doubtful };
    if (!(error instanceof DiscordAPIError)) throw error;
    const reason = reasonFor(error);
    return failed(doubtful && reason !== 'channel' ? 'doubtful' : reason);
  }
}
