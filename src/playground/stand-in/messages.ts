import { BOT, snowflake } from './ids.ts';
import { messageBody } from './limits.ts';
import {
  drawingProblems,
  EPHEMERAL,
  LOADING,
  pingsOf,
  type Attachment,
  type Message,
} from './message.ts';
import { EMPTY, isEmpty } from './problems.ts';
import { Recent } from './recent.ts';
import { accepted, Refusal } from './refusal.ts';

export interface Upload {
  body: unknown;
  files: Attachment[];
}

/** Where a new message goes, and whose interaction made it. */
export type Origin = Pick<Message, 'channel_id' | 'interaction_metadata'>;

/** Null is a message that was deleted. */
export type Watcher = (id: string, message: Message | null) => void;

export class Messages {
  readonly pings: string[] = [];
  readonly #copies = new Recent<Message | null>(5000);

  constructor(
    private readonly violations: string[],
    private readonly watcher: Watcher | undefined,
  ) {}

  get(id: string): Message | undefined {
    return this.#copies.get(id) ?? undefined;
  }

  /** A message that was forgotten, or made before a restart, is as the caller last saw it. */
  current(copy: Message): Message {
    const message = this.#copies.get(copy.id);
    if (message === null) throw new Refusal(404, 10008, 'Unknown Message');
    return message ?? copy;
  }

  create(origin: Origin, upload: Upload): Message {
    return this.#write(blank(origin, upload), upload, null);
  }

  /** The placeholder of a deferred reply. */
  think(origin: Origin, upload: Upload): Message {
    const message = blank(origin, upload);
    return this.#store({ ...message, flags: message.flags | LOADING });
  }

  edit(copy: Message, upload: Upload): Message {
    const message = this.current(copy);
    return this.#write(message, upload, message.flags & LOADING ? null : new Date().toISOString());
  }

  delete(copy: Message): void {
    this.#set(this.current(copy).id, null);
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
    if (isEmpty(message)) throw new Refusal(400, 50006, EMPTY);
    this.violations.push(...drawingProblems(message));
    this.pings.push(...pingsOf(message.content, allowed_mentions));
    return this.#store(message);
  }

  #store(message: Message): Message {
    this.#set(message.id, Object.freeze(message));
    return message;
  }

  #set(id: string, message: Message | null): void {
    this.#copies.set(id, message);
    this.watcher?.(id, message);
  }
}

const flagsOnly = messageBody.pick({ flags: true }).nullish();

const blank = (origin: Origin, { body }: Upload): Message => ({
  id: snowflake(),
  type: 20,
  ...origin,
  author: BOT,
  timestamp: new Date().toISOString(),
  edited_timestamp: null,
  content: '',
  embeds: [],
  components: [],
  attachments: [],
  flags: (accepted(flagsOnly, body)?.flags ?? 0) & EPHEMERAL,
});
