import { z } from 'zod';
import type { Upload } from './attachments.ts';
import { BOT, timeOf } from './ids.ts';
import { isPrivate, type Message } from './message.ts';
import type { Messages } from './messages.ts';
import { has, type Permission } from './permissions.ts';
import { accepted, ApiError } from './api-error.ts';
import type { Channel } from './server.ts';
import { noAccess, type Servers } from './servers.ts';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;

const postBody = z.object({
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

/** What the bot does in a channel with its own token, where permissions apply. */
export class Posts {
  readonly #ids: string[] = [];
  readonly #nonces = new Map<string, { message: Message; at: number }>();

  constructor(
    private readonly servers: Servers,
    private readonly messages: Messages,
    private readonly now: () => number,
  ) {}

  /** As they now stand, oldest first. */
  list(channelId?: string): Message[] {
    return this.#ids
      .flatMap((id) => this.messages.get(id) ?? [])
      .filter(({ channel_id }) => channelId === undefined || channel_id === channelId);
  }

  visible(channelId: string): Channel {
    const channel = this.servers.channel(channelId);
    if (!channel) throw new ApiError(404, 10003, 'Unknown Channel', true);
    if (!channel.server.hasBot || !may(channel, 'ViewChannel')) throw noAccess();
    return channel;
  }

  create(channelId: string, upload: Upload): Message {
    const channel = this.visible(channelId);
    if (channel.type === 'forum') {
      throw new ApiError(400, 50008, 'Cannot send messages in a non-text channel', true);
    }
    const { nonce, enforce_nonce } = accepted(postBody, upload.body);
    demand(channel, channel.type === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
    const allowed = permitted(channel, upload);

    const earlier = enforce_nonce ? this.#nonces.get(String(nonce)) : undefined;
    if (earlier && this.now() - earlier.at < NONCE_LIFE_MS) return earlier.message;
    const message = this.messages.create({ channel_id: channelId }, allowed);
    this.#ids.push(message.id);
    if (nonce !== undefined && nonce !== null) {
      this.#nonces.set(String(nonce), { message, at: this.now() });
    }
    return message;
  }

  /** The bot's posts, newest first. Empty without Read Message History, as on Discord. */
  history(channelId: string, limit: number, after: string | null): Message[] {
    const all = may(this.visible(channelId), 'ReadMessageHistory') ? this.list(channelId) : [];
    const page =
      after === null
        ? all.slice(-limit)
        : all.filter(({ timestamp }) => Date.parse(timestamp) > timeOf(after)).slice(0, limit);
    return page.reverse();
  }

  read(channelId: string, id: string): Message {
    if (!may(this.visible(channelId), 'ReadMessageHistory')) throw noAccess();
    return this.find(channelId, id);
  }

  edit(channelId: string, id: string, upload: Upload): Message {
    return this.messages.edit(this.find(channelId, id), permitted(this.visible(channelId), upload));
  }

  /** Any public message of the bot's, an answer to an interaction included. */
  find(channelId: string, id: string): Message {
    this.visible(channelId);
    const message = this.messages.get(id);
    if (message?.channel_id === channelId && !isPrivate(message)) return message;
    throw new ApiError(404, 10008, 'Unknown Message', true);
  }
}

const may = (channel: Channel, permission: Permission): boolean =>
  has(channel.server.permissionsIn(channel, BOT.id), permission);

function demand(channel: Channel, permission: Permission): void {
  if (!may(channel, permission)) throw new ApiError(403, 50013, 'Missing Permissions', true);
}

/** Files need a permission. Embeds without theirs are reported to be dropped in silence. */
function permitted(channel: Channel, { body, files }: Upload): Upload {
  if (files.length > 0) demand(channel, 'AttachFiles');
  return { files, body: may(channel, 'EmbedLinks') ? body : { ...(body as object), embeds: [] } };
}
