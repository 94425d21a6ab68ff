import type { Client, Interaction, PermissionsBitField } from 'discord.js';
import type { PostPermission } from '../db/schema/post-failure.ts';

/**
 * What the bot may do in a channel or thread: as Discord says for the one that an interaction came
 * from, or else as discord.js computes. Undefined for a channel that discord.js has not heard of.
 */
export function permissionsIn(
  client: Client<true>,
  channelId: string,
  interaction?: Interaction,
): Readonly<PermissionsBitField> | undefined {
  // In a server that added only the commands, the bot may do as little in every channel.
  if (interaction?.channelId === channelId || interaction?.inRawGuild())
    return interaction.appPermissions;
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased()) return undefined;
  return channel.permissionsFor(client.user) ?? undefined;
}

/** The permissions that the bot is known to lack for a post there. */
export function missingToPost(
  client: Client<true>,
  channelId: string,
  interaction?: Interaction,
): PostPermission[] {
  const inThread = client.channels.cache.get(channelId)?.isThread();
  const send = inThread ? 'SendMessagesInThreads' : 'SendMessages';
  const granted = permissionsIn(client, channelId, interaction);
  const needed: PostPermission[] = ['ViewChannel', send, 'EmbedLinks'];
  return needed.filter((permission) => granted?.has(permission) === false);
}

/** Whether a mention of the role in that channel would notify its members. A deleted role has none. */
export function canPing(
  client: Client<true>,
  { guild, channel, role }: { guild: string; channel: string; role: string },
): boolean {
  const found = client.guilds.cache.get(guild)?.roles.cache.get(role);
  // The role with the server's own id is @everyone, which nobody opts in to.
  if (!found || role === guild) return false;
  return found.mentionable || (permissionsIn(client, channel)?.has('MentionEveryone') ?? false);
}

/** False during an outage, and once the server has removed the bot. Nothing is posted then. */
export const isAvailable = (client: Client<true>, guild: string): boolean =>
  client.guilds.cache.get(guild)?.available ?? false;
