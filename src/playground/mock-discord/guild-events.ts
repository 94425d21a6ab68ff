import { BOT } from './ids.ts';
import { channelJson, LONG_AGO, memberJson, roleJson, serverJson } from './server-json.ts';
import type { Change, Server } from './server.ts';

export type GatewayEvent = [name: string, data: object];

/** Without privileged intents, the only member that it holds is the bot. */
export function guildCreate(server: Server): GatewayEvent {
  if (!server.available) return ['GUILD_CREATE', { id: server.id, unavailable: true }];
  const channels = [...server.channels.values()];
  const bot = server.members.get(BOT.id);
  const guild = {
    ...serverJson(server),
    joined_at: LONG_AGO,
    large: false,
    unavailable: false,
    member_count: server.members.size,
    members: bot ? [memberJson(bot)] : [],
    channels: channels.filter(({ type }) => type !== 'thread').map(channelJson),
    threads: channels.filter((it) => it.type === 'thread' && !it.archived).map(channelJson),
    voice_states: [],
    presences: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  };
  return ['GUILD_CREATE', guild];
}

/** What a bot with the Guilds intent is sent. */
export function eventFor(server: Server, change: Change): GatewayEvent {
  const { id } = server;
  switch (change.of) {
    case 'bot':
      return ['GUILD_MEMBER_UPDATE', { guild_id: id, ...memberJson(change.member) }];
    case 'role': {
      const { how, role } = change;
      const data = how === 'DELETE' ? { role_id: role.id } : { role: roleJson(role) };
      return [`GUILD_ROLE_${how}`, { guild_id: id, ...data }];
    }
    case 'channel': {
      const { how, channel } = change;
      return [`${channel.type === 'thread' ? 'THREAD' : 'CHANNEL'}_${how}`, channelJson(channel)];
    }
    case 'server':
      if (change.how === 'joined') return guildCreate(server);
      if (change.how === 'updated') return ['GUILD_UPDATE', serverJson(server)];
      return ['GUILD_DELETE', change.how === 'down' ? { id, unavailable: true } : { id }];
  }
}
