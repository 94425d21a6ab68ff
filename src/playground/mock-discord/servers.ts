import { account, BOT, type Account } from './ids.ts';
import { bitsOf, overwritten, USUAL, type Overwrite, type Permission } from './permissions.ts';
import { ApiError } from './api-error.ts';

export const CHANNEL_TYPES = { text: 0, voice: 2, news: 5, thread: 11, forum: 15 } as const;

export interface Person {
  id: string;
  name: string;
  bot?: boolean;
  nick?: string | null;
  /** Given by a role of their own, on top of what everyone may do. */
  permissions?: readonly Permission[];
}

export interface Channel {
  readonly id: string;
  readonly server: Server;
  name: string;
  type: keyof typeof CHANNEL_TYPES;
  overwrites: readonly Overwrite[];
  /** These three are a thread's. It takes its permissions from its parent. */
  parentId?: string;
  archived?: boolean;
  locked?: boolean;
}

export const accountOf = ({ id, name, bot }: Person): Account =>
  id === BOT.id ? BOT : { ...account(id, name), ...(bot && { bot }) };

/** One server: its settings, members and channels. Its first channel has the server's id. */
export class Server {
  locale = 'en-GB';
  everyone = USUAL;
  /** AutoMod refuses a message whose text matches. */
  blockedWords: RegExp | undefined;
  /** Commands that an admin has opened to everyone, whatever their default permissions. */
  openCommands: readonly string[] = [];
  readonly members = new Map<string, Person>();

  constructor(
    readonly id: string,
    private readonly channels: Map<string, Channel>,
  ) {
    this.setChannel(id);
  }

  get hasBot(): boolean {
    return this.members.has(BOT.id);
  }

  /** `permissions` are those that the invite link asked for. */
  addBot(permissions: readonly Permission[] = []): void {
    this.setMember({ id: BOT.id, name: BOT.username, permissions });
  }

  removeBot(): void {
    this.removeMember(BOT.id);
  }

  /** Adds a member, or changes what is given of one. */
  setMember(person: Person): void {
    this.members.set(person.id, { ...this.members.get(person.id), ...person });
  }

  removeMember(id: string): void {
    this.members.delete(id);
  }

  /** Adds a channel, or changes what is given of one. */
  setChannel(id: string, changes: Partial<Omit<Channel, 'id' | 'server'>> = {}): Channel {
    const before = this.channel(id) ?? { name: 'games', type: 'text', overwrites: [] };
    const channel = { ...before, ...changes, id, server: this };
    this.channels.set(id, channel);
    return channel;
  }

  deleteChannel(id: string): void {
    this.channels.delete(id);
  }

  channel(id: string): Channel | undefined {
    const channel = this.channels.get(id);
    return channel?.server === this ? channel : undefined;
  }

  listChannels(): Channel[] {
    return [...this.channels.values()].filter(({ server }) => server === this);
  }

  permissionsIn(channel: Channel, memberId: string): bigint {
    const base = bitsOf(this.everyone) | bitsOf(this.members.get(memberId)?.permissions);
    const { overwrites } = this.channel(channel.parentId ?? '') ?? channel;
    return overwritten(base, overwrites, [this.id, memberId]);
  }
}

export const noAccess = (excused = true): ApiError =>
  new ApiError(403, 50001, 'Missing Access', excused);

export class Servers {
  readonly #servers = new Map<string, Server>();
  readonly #channels = new Map<string, Channel>();

  /** A server exists from its first mention, without the bot. */
  get(id: string): Server {
    const server = this.#servers.get(id) ?? new Server(id, this.#channels);
    this.#servers.set(id, server);
    return server;
  }

  joined(): Server[] {
    return [...this.#servers.values()].filter(({ hasBot }) => hasBot);
  }

  channel(id: string): Channel | undefined {
    return this.#channels.get(id);
  }

  person(id: string): Person | undefined {
    for (const { members } of this.#servers.values()) if (members.has(id)) return members.get(id);
    return undefined;
  }
}
