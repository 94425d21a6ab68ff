import {
  OverwriteType,
  PermissionsBitField,
  Routes,
  type APIGuildMember,
  type APIRole,
  type APITextChannel,
  type Client,
} from 'discord.js';
import { isNoAccess } from './api-errors.ts';

const NEEDED = ['ViewChannel', 'SendMessages', 'EmbedLinks'] as const;
/** The last is how the bot checks, after a crash, whether a post arrived. */
const WANTED = [...NEEDED, 'ReadMessageHistory'] as const;
export type Wanted = (typeof WANTED)[number];

export const INVITE_PERMISSIONS = PermissionsBitField.resolve(WANTED);

export const isNeeded = (permission: Wanted): boolean => NEEDED.some((each) => each === permission);

/** What the bot lacks in a channel. Asked of Discord, because a bot with no intents caches no roles. */
export async function missingIn(
  { rest, user }: Client<true>,
  guild: string,
  channel: string,
): Promise<Wanted[]> {
  const found = await rest.get(Routes.channel(channel)).catch((error: unknown) => {
    if (!isNoAccess(error)) throw error;
  });
  if (!found) return ['ViewChannel'];
  const [roles, member] = (await Promise.all([
    rest.get(Routes.guildRoles(guild)),
    rest.get(Routes.guildMember(guild, user.id)),
  ])) as [APIRole[], APIGuildMember];

  const held = new PermissionsBitField(
    roles
      .filter(({ id }) => id === guild || member.roles.includes(id))
      .map(({ permissions }) => BigInt(permissions)),
  );
  if (held.has('Administrator')) return [];
  const overwrites = (found as APITextChannel).permission_overwrites ?? [];
  // In Discord's order: everyone, then the bot's roles together, then the bot itself.
  for (const tier of [
    overwrites.filter(({ id }) => id === guild),
    overwrites.filter(({ id }) => member.roles.includes(id)),
    overwrites.filter(({ id, type }) => type === OverwriteType.Member && id === user.id),
  ]) {
    held.remove(tier.map(({ deny }) => BigInt(deny))).add(tier.map(({ allow }) => BigInt(allow)));
  }
  return WANTED.filter((permission) => !held.has(permission, false));
}
