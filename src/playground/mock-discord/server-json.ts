// A server's parts, in the shapes that Discord sends.
import { bitsOf } from './permissions.ts';
import {
  accountOf,
  CHANNEL_TYPES,
  rolesOf,
  type Channel,
  type Person,
  type Role,
  type Server,
} from './server.ts';

export const LONG_AGO = '2024-01-01T00:00:00.000Z';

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

export const roleJson = (role: Role): object => ({
  ...role,
  permissions: String(bitsOf(role.permissions)),
  position: role.name === '@everyone' ? 0 : 1,
  color: 0,
  colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
  hoist: false,
  flags: 0,
});

export const rolesJson = ({ roles }: Server): object[] => [...roles.values()].map(roleJson);

export const serverJson = (server: Server): object => ({
  id: server.id,
  name: `Server ${server.id}`,
  owner_id: '1',
  preferred_locale: server.locale,
  features: [],
  emojis: [],
  stickers: [],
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
    type: channel.server.roles.has(id) ? 0 : 1,
    allow: String(bitsOf(allow)),
    deny: String(bitsOf(deny)),
  })),
});
