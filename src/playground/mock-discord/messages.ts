import { attachmentsAfter, withImage, type Upload } from './attachments.ts';
import type { Emojis } from './emoji.ts';
import { BOT, snowflake } from './ids.ts';
import { messageBody, type Row } from './limits.ts';
import {
  drawingProblems,
  EPHEMERAL,
  isPrivate,
  LOADING,
  mentionsIn,
  textOf,
  type Message,
} from './message.ts';
import { has } from './permissions.ts';
import { EMPTY, isEmpty } from './problems.ts';
import { Recent } from './recent.ts';
import { accepted, InvalidBody, ApiError } from './api-error.ts';
import { accountOf } from './server.ts';
import type { Servers } from './servers.ts';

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
const mentionsOnly = messageBody.pick({ content: true, allowed_mentions: true });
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
    const blank = this.#blank(origin, upload);
    // Only a new message notifies anyone, and a private one is seen by nobody else.
    const pings = isPrivate(blank) ? [] : this.#pingsOf(blank.channel_id, upload);
    const ids = (pattern: RegExp): string[] => pings.flatMap((it) => pattern.exec(it)?.[1] ?? []);
    const mentions = ids(/<@!?(\d+)/)
      .flatMap((id) => this.world.servers.person(id) ?? [])
      .map(accountOf);
    const message = this.#write(
      { ...blank, mentions, mention_roles: ids(/<@&(\d+)/) },
      upload,
      null,
    );
    this.pings.push(...pings);
    return message;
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
      channel.server.setChannel(channel.id, { archived: false });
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
      mentions: [],
      mention_roles: [],
      flags,
    };
  }

  /** `@everyone` counts whatever the bot's permissions, since some server will have granted it. */
  #pingsOf(channelId: string, { body }: Upload): string[] {
    const channel = this.world.servers.channel(channelId);
    const { content, allowed_mentions } = accepted(mentionsOnly, body);
    return mentionsIn(content ?? '', allowed_mentions).filter((mention) => {
      if (!mention.startsWith('<@&')) return true;
      const role = channel?.server.roles.get(mention.slice(3, -1));
      if (!channel || !role) return false;
      return (
        role.mentionable || has(channel.server.permissionsIn(channel, BOT.id), 'MentionEveryone')
      );
    });
  }

  #checkEmoji(rows: Row[]): void {
    const used = rows.flatMap(({ components }, row) =>
      components.flatMap((it, place) => {
        const path = `components.${row}.components.${place}`;
        if (it.type === 2) return { path, id: it.emoji?.id };
        const options = it.type === 3 ? it.options : [];
        return options.map(({ emoji }, i) => ({ path: `${path}.options.${i}`, id: emoji?.id }));
      }),
    );
    const { emoji } = this.world;
    const unknown = used.filter(({ id }) => id && !emoji.has(id));
    if (unknown.length === 0) return;
    throw new InvalidBody(
      unknown.map(({ path }) => ({
        path: `${path}.emoji.id`,
        code: 'BUTTON_COMPONENT_INVALID_EMOJI',
        message: 'Invalid emoji',
      })),
      unknown.every(({ id }) => emoji.lost.has(id ?? '')),
    );
  }

  #checkText(message: Message): void {
    const { servers, emoji, violations } = this.world;
    const text = textOf(message);
    if (servers.channel(message.channel_id)?.server.blockedWords?.test(text)) {
      throw new ApiError(400, 200000, 'Message was blocked by automatic moderation', true);
    }
    violations.push(...drawingProblems(message));
    for (const [markup, id = ''] of text.matchAll(CUSTOM_EMOJI)) {
      if (!emoji.has(id) && !emoji.lost.has(id))
        violations.push(`${markup} is not an emoji of this application`);
    }
  }

  #write(before: Message, { body, files }: Upload, edited_timestamp: string | null): Message {
    const { content, embeds, components, attachments: listed } = accepted(messageBody, body);
    const attachments = attachmentsAfter(before.attachments, listed, files);
    const onMissing = (url: string): void => {
      this.world.violations.push(`An embed shows ${url}, which is not attached`);
    };
    const message = {
      ...before,
      edited_timestamp,
      content: content === undefined ? before.content : (content ?? ''),
      embeds: (embeds === undefined ? before.embeds : (embeds ?? [])).map((embed) =>
        withImage(embed, attachments, onMissing),
      ),
      components: components === undefined ? before.components : (components ?? []),
      attachments,
      flags: before.flags & EPHEMERAL,
    };
    if (isEmpty(message)) throw new ApiError(400, 50006, EMPTY);
    this.#checkEmoji(components ?? []);
    this.#checkText(message);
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
