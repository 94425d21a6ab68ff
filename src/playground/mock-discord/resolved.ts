import { BOT } from './ids.ts';
import { partialChannelJson, partialMemberJson, roleJson } from './server-json.ts';
import { accountOf, CHANNEL_TYPES } from './server.ts';
import type { Servers } from './servers.ts';
import { appPermissions, type Invoker } from './invoker.ts';

export type Pickable = 'user' | 'role' | 'channel';

type Found = Partial<Record<'users' | 'members' | 'roles' | 'channels', Record<string, object>>>;

/** An interaction's `resolved`: the users, roles and channels that its options or selects name. */
export class Resolved {
  readonly #found: Found = {};

  constructor(
    private readonly invoker: Invoker,
    private readonly servers: Servers,
  ) {}

  json(): Found | undefined {
    return Object.keys(this.#found).length > 0 ? this.#found : undefined;
  }

  /** Says what a client's picker would have offered, when `id` is not that. */
  add(kind: Pickable, id: string, channelTypes?: readonly number[] | null): string | undefined {
    if (kind === 'user') return this.#user(id);
    return kind === 'role' ? this.#role(id) : this.#channel(id, channelTypes);
  }

  #user(id: string): string | undefined {
    const { channel, person: self } = this.invoker;
    const member = channel?.server.members.get(id);
    const present = [self, { id: BOT.id, name: BOT.username }].find((it) => it.id === id);
    const person = member ?? present ?? this.servers.person(id);
    if (!person) return 'a user';
    (this.#found.users ??= {})[id] = accountOf(person);
    if (channel && member) {
      const permissions = String(channel.server.permissionsIn(channel, id));
      (this.#found.members ??= {})[id] = { ...partialMemberJson(member), permissions };
    }
    return undefined;
  }

  #role(id: string): string | undefined {
    const role = this.invoker.channel?.server.roles.get(id);
    if (!role) return 'a role of this server';
    (this.#found.roles ??= {})[id] = roleJson(role);
    return undefined;
  }

  #channel(id: string, types?: readonly number[] | null): string | undefined {
    const channel = this.invoker.channel?.server.channels.get(id);
    if (!channel) return 'a channel of this server';
    if (types?.length && !types.includes(CHANNEL_TYPES[channel.type])) {
      return 'another kind of channel';
    }
    (this.#found.channels ??= {})[id] = {
      ...partialChannelJson(channel),
      permissions: String(channel.server.permissionsIn(channel, this.invoker.person.id)),
      app_permissions: appPermissions(channel),
    };
    return undefined;
  }
}
