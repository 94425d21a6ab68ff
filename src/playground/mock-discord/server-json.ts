// A server's parts, in the shapes that Discord sends.
import { bitsOf } from './permissions.ts';
import { accountOf, CHANNEL_TYPES, type Channel, type Person, type Server } from './servers.ts';

const LONG_AGO = '2024-01-01T00:00:00.000Z';

/** The id of the role that carries one member's own permissions. */
const rolesOf = ({ id, permissions = [] }: Person): string[] =>
  permissions.length > 0 ? [String(BigInt(id) + (1n << 62n))] : [];

/** Without `user`, `deaf` and `mute`, as in a command's resolved data. */
export const partialMemberJson = (person: Person): object => ({
  nick: person.nick ?? null,
  avatar: null,
  roles: rolesOf(person),
  flags: 0,
  joined_at: LONG_AGO,
});

export const memberJson = (person: Person): object => ({
  user: accountOf(person),
  ...partialMemberJson(person),
  deaf: false,
  mute: false,
});

export function rolesJson({ id, everyone, members }: Server): object[] {
  const own = [...members.values()].flatMap((person) =>
    rolesOf(person).map((role) => ({ ...person, id: role })),
  );
  return [{ id, name: '@everyone', permissions: everyone }, ...own].map((role, position) => ({
    id: role.id,
    name: role.name,
    permissions: String(bitsOf(role.permissions)),
    position,
    flags: 0,
  }));
}

export const serverJson = (server: Server): object => ({
  id: server.id,
  name: `Server ${server.id}`,
  owner_id: '1',
  preferred_locale: server.locale,
  features: [],
  roles: rolesJson(server),
});

/** As in an interaction, which leaves out the overwrites. */
export const partialChannelJson = (channel: Channel): object => ({
  id: channel.id,
  type: CHANNEL_TYPES[channel.type],
  guild_id: channel.server.id,
  name: channel.name,
  parent_id: channel.parentId ?? null,
  thread_metadata:
    channel.type === 'thread'
      ? {
          archived: channel.archived ?? false,
          locked: channel.locked ?? false,
          auto_archive_duration: 1440,
          archive_timestamp: LONG_AGO,
        }
      : undefined,
});

export const channelJson = (channel: Channel): object => ({
  ...partialChannelJson(channel),
  permission_overwrites: channel.overwrites.map(({ id, allow, deny }) => ({
    id,
    type: id === channel.server.id ? 0 : 1,
    allow: String(bitsOf(allow)),
    deny: String(bitsOf(deny)),
  })),
});
