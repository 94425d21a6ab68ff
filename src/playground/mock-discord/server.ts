import { isDeepStrictEqual } from 'node:util';
import { account, BOT, type Account } from './ids.ts';
import { bitsOf, overwritten, USUAL, type Overwrite, type Permission } from './permissions.ts';

export const CHANNEL_TYPES = { text: 0, voice: 2, news: 5, thread: 11, forum: 15 } as const;

export interface Person {
  id: string;
  name: string;
  bot?: boolean;
  nick?: string | null;
  /** Given by a role of their own, on top of what everyone may do. */
  permissions?: readonly Permission[];
  /** The ids of their other roles. */
  roles?: readonly string[];
}

export interface Role {
  readonly id: string;
  name: string;
  permissions: readonly Permission[];
  mentionable: boolean;
  /** One member's own, as a bot's is. */
  managed: boolean;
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

/** What a bot in the server is told of. */
export type Change =
  | { of: 'server'; how: 'joined' | 'left' | 'down' | 'updated' }
  | { of: 'bot'; member: Person }
  | { of: 'role'; how: 'CREATE' | 'UPDATE' | 'DELETE'; role: Role }
  | { of: 'channel'; how: 'CREATE' | 'UPDATE' | 'DELETE'; channel: Channel };

export const accountOf = ({ id, name, bot }: Person): Account =>
  id === BOT.id ? BOT : { ...account(id, name), ...(bot && { bot }) };

const ownRoleId = ({ id }: Person): string => String(BigInt(id) + (1n << 62n));

export const rolesOf = (person: Person): string[] => [
  ...(person.permissions?.length ? [ownRoleId(person)] : []),
  ...(person.roles ?? []),
];

/** One server. Its first channel and its @everyone role have the server's id. */
export class Server {
  /** AutoMod refuses a message whose text matches. */
  blockedWords: RegExp | undefined;
  /** Commands that an admin has opened to everyone, whatever their default permissions. */
  openCommands: readonly string[] = [];
  readonly members = new Map<string, Person>();
  readonly roles = new Map<string, Role>();
  readonly channels = new Map<string, Channel>();
  #locale = 'en-GB';
  #available = true;

  constructor(
    readonly id: string,
    private readonly onChange: (server: Server, change: Change) => void,
  ) {
    this.setRole(id, { name: '@everyone', permissions: USUAL });
    this.setChannel(id);
  }

  get locale(): string {
    return this.#locale;
  }

  set locale(locale: string) {
    if (locale === this.#locale) return;
    this.#locale = locale;
    this.onChange(this, { of: 'server', how: 'updated' });
  }

  /** False during an outage. */
  get available(): boolean {
    return this.#available;
  }

  set available(available: boolean) {
    this.#available = available;
    this.onChange(this, { of: 'server', how: available ? 'joined' : 'down' });
  }

  get everyone(): readonly Permission[] {
    return this.roles.get(this.id)?.permissions ?? [];
  }

  set everyone(permissions: readonly Permission[]) {
    this.setRole(this.id, { permissions });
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
    const { id, name, permissions } = person;
    const before = this.members.get(id);
    const member = { ...before, ...person };
    if (permissions?.length) this.setRole(ownRoleId(person), { name, permissions, managed: true });
    this.members.set(id, member);
    if (id !== BOT.id) return;
    this.onChange(this, before ? { of: 'bot', member } : { of: 'server', how: 'joined' });
  }

  removeMember(id: string): void {
    if (id === BOT.id) this.onChange(this, { of: 'server', how: 'left' });
    this.members.delete(id);
  }

  /** Adds a role, or changes what is given of one. */
  setRole(id: string, changes: Partial<Omit<Role, 'id'>> = {}): Role {
    const before = this.roles.get(id);
    const blank = { id, name: 'players', permissions: [], mentionable: false, managed: false };
    const role = { ...(before ?? blank), ...changes };
    if (before && isDeepStrictEqual(before, role)) return before;
    this.roles.set(id, role);
    this.onChange(this, { of: 'role', how: before ? 'UPDATE' : 'CREATE', role });
    return role;
  }

  deleteRole(id: string): void {
    const role = this.roles.get(id);
    this.roles.delete(id);
    if (role) this.onChange(this, { of: 'role', how: 'DELETE', role });
  }

  /** Adds a channel, or changes what is given of one. A new thread is in the first channel. */
  setChannel(id: string, changes: Partial<Omit<Channel, 'id' | 'server'>> = {}): Channel {
    const before = this.channels.get(id);
    const parent = changes.type === 'thread' && { parentId: this.id };
    const blank: Channel = { id, server: this, name: 'games', type: 'text', overwrites: [] };
    const channel = { ...(before ?? { ...blank, ...parent }), ...changes };
    if (before && isDeepStrictEqual(before, channel)) return before;
    this.channels.set(id, channel);
    this.onChange(this, { of: 'channel', how: before ? 'UPDATE' : 'CREATE', channel });
    return channel;
  }

  deleteChannel(id: string): void {
    const channel = this.channels.get(id);
    this.channels.delete(id);
    if (channel) this.onChange(this, { of: 'channel', how: 'DELETE', channel });
  }

  permissionsIn(channel: Channel, memberId: string): bigint {
    const member = this.members.get(memberId);
    const roles = member ? rolesOf(member) : [];
    const base = bitsOf([this.id, ...roles].flatMap((id) => this.roles.get(id)?.permissions ?? []));
    const { overwrites } = this.channels.get(channel.parentId ?? '') ?? channel;
    return overwritten(base, overwrites, [[this.id], roles, [memberId]]);
  }
}
