import type { Emojis } from './emoji.ts';
import { BOT, snowflake } from './ids.ts';
import { messageBody, type Button, type Row } from './limits.ts';
import {
  drawingProblems,
  EPHEMERAL,
  isPrivate,
  LOADING,
  pingsOf,
  textOf,
  type Attachment,
  type Message,
} from './message.ts';
import { EMPTY, isEmpty } from './problems.ts';
import { Recent } from './recent.ts';
import { accepted, invalidBody, ApiError } from './api-error.ts';
import type { Servers } from './servers.ts';

export interface Upload {
  body: unknown;
  files: Attachment[];
}

/** Where a new message goes, and whose interaction made it. */
export type Origin = Pick<Message, 'channel_id' | 'interaction_metadata'> & {
  forcedPrivate?: boolean;
};

/** Null is a message that was deleted. */
export type Watcher = (id: string, message: Message | null) => void;

interface World {
  violations: string[];
  servers: Servers;
  emoji: Emojis;
  now: () => number;
  onMessage?: Watcher;
}

const flagsOnly = messageBody.pick({ flags: true }).nullish();
const CUSTOM_EMOJI = /<a?:\w+:(\d+)>/g;

export class Messages {
  readonly pings: string[] = [];
  readonly #copies = new Recent<Message | null>(5000);

  constructor(private readonly world: World) {}

  get(id: string): Message | undefined {
    return this.#copies.get(id) ?? undefined;
  }

  /** A message that was forgotten, or made before a restart, is as the caller last saw it. */
  current(copy: Message): Message {
    const message = this.#copies.get(copy.id);
    if (message === null) throw new ApiError(404, 10008, 'Unknown Message', true);
    return message ?? copy;
  }

  create(origin: Origin, upload: Upload): Message {
    return this.#write(this.#blank(origin, upload), upload, null);
  }

  /** The placeholder of a deferred reply. */
  think(origin: Origin, upload: Upload): Message {
    const message = this.#blank(origin, upload);
    return this.#store({ ...message, flags: message.flags | LOADING });
  }

  edit(copy: Message, upload: Upload): Message {
    const message = this.current(copy);
    if (this.world.servers.channel(message.channel_id)?.archived && !isPrivate(message)) {
      throw new ApiError(400, 50083, 'Thread is archived', true);
    }
    return this.#write(message, upload, message.flags & LOADING ? null : this.#timestamp());
  }

  delete(copy: Message): void {
    this.#set(this.current(copy).id, null);
  }

  #timestamp(): string {
    return new Date(this.world.now()).toISOString();
  }

  #blank({ forcedPrivate, ...origin }: Origin, { body }: Upload): Message {
    const asked = (accepted(flagsOnly, body)?.flags ?? 0) & EPHEMERAL;
    const flags = forcedPrivate ? EPHEMERAL : origin.interaction_metadata ? asked : 0;
    const channel = this.world.servers.channel(origin.channel_id);
    if (channel?.archived && flags === 0) {
      if (channel.locked) throw new ApiError(403, 160005, 'Thread is locked', true);
      channel.archived = false;
    }
    return {
      id: snowflake(),
      type: origin.interaction_metadata ? 20 : 0,
      ...origin,
      author: BOT,
      timestamp: this.#timestamp(),
      edited_timestamp: null,
      content: '',
      embeds: [],
      components: [],
      attachments: [],
      flags,
    };
  }

  #checkEmoji(rows: Row[]): void {
    for (const { components } of rows) {
      for (const { emoji } of components.flatMap<Pick<Button, 'emoji'>>((it) =>
        it.type === 2 ? it : it.options,
      )) {
        if (emoji?.id && !this.world.emoji.has(emoji.id)) {
          throw invalidBody([`components: Invalid emoji ${emoji.name}`]);
        }
      }
    }
  }

  #checkText(message: Message): void {
    const { servers, emoji, violations } = this.world;
    const text = textOf(message);
    if (servers.channel(message.channel_id)?.server.blockedWords?.test(text)) {
      throw new ApiError(400, 200000, 'Message was blocked by automatic moderation', true);
    }
    violations.push(...drawingProblems(message));
    for (const [markup, id = ''] of text.matchAll(CUSTOM_EMOJI)) {
      if (!emoji.has(id)) violations.push(`${markup} is not an emoji of this application`);
    }
  }

  #write(before: Message, { body, files }: Upload, edited_timestamp: string | null): Message {
    const { content, embeds, components, attachments, allowed_mentions } = accepted(
      messageBody,
      body,
    );
    const kept = before.attachments.filter(
      (file) => attachments === undefined || attachments?.some(({ id }) => id === file.id),
    );
    const message = {
      ...before,
      edited_timestamp,
      content: content === undefined ? before.content : (content ?? ''),
      embeds: embeds === undefined ? before.embeds : (embeds ?? []),
      components: components === undefined ? before.components : (components ?? []),
      attachments: [...kept, ...files],
      flags: before.flags & EPHEMERAL,
    };
    if (isEmpty(message)) throw new ApiError(400, 50006, EMPTY);
    this.#checkEmoji(components ?? []);
    this.#checkText(message);
    this.pings.push(...pingsOf(message.content, allowed_mentions));
    return this.#store(message);
  }

  #store(message: Message): Message {
    this.#set(message.id, Object.freeze(message));
    return message;
  }

  #set(id: string, message: Message | null): void {
    this.#copies.set(id, message);
    this.world.onMessage?.(id, message);
  }
}
