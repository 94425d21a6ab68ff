import { channelMention } from 'discord.js';
import type { Context } from '../../discord/feature.ts';
import { requirePermission } from '../../discord/handlers.ts';
import { readLanguage } from '../../discord/options.ts';
import { inviteLink, permissionName } from '../../discord/permissions.ts';
import { missingToPost } from '../../discord/posting-permissions.ts';
import type { Options } from '../../engine/options.ts';
import { GAMES } from '../../games/registry.ts';
import { retryFailedPost } from '../../sessions/records/posts.ts';
import { findServer, saveServer, type Server } from '../../sessions/records/servers.ts';
import { userError } from '../../sessions/user-error.ts';

export const requireManager = (context: Context): string =>
  requirePermission(context, ['ManageGuild']);

/** The role that stands for pinging nobody. */
export const NO_ROLE = '';

function checkChannel({ services, interaction, t }: Context, channel: string): void {
  const missing = missingToPost(services.client, channel, interaction);
  if (missing.length === 0) return;
  throw userError('setup-missing', {
    channel: channelMention(channel),
    permissions: t.allOf(missing.map((each) => permissionName(t, each))),
    link: `<${inviteLink(interaction.applicationId)}>`,
  });
}

function changesOf(context: Context, held: Server | undefined, options: Options): Partial<Server> {
  const { channel, hour, timezone, language, role, off, 'hide-seeds': hidesSeeds } = options;
  const turnsOn = channel !== undefined || off === false;
  if (off === true && (channel ?? hour) !== undefined) throw userError('setup-clash');
  // The role with the server's own id is @everyone.
  if (role === context.guild) throw userError('setup-everyone');
  const without = GAMES.map(({ id }) => id).filter((id) =>
    options[id] === undefined ? held?.without.includes(id) : !options[id],
  );
  if (without.length === GAMES.length) throw userError('setup-no-game');
  const postsTo = String(channel ?? held?.channel ?? context.interaction.channelId);
  if (turnsOn) checkChannel(context, postsTo);
  return {
    without,
    ...(turnsOn && { channel: postsTo }),
    ...(off === true && { channel: null }),
    ...(hour !== undefined && { hour: Number(hour) }),
    ...(timezone !== undefined && { zone: String(timezone) }),
    ...(role !== undefined && { role: role === NO_ROLE ? null : String(role) }),
    ...(language !== undefined && { language: readLanguage(language) }),
    ...(options.private !== undefined && { private: options.private === true }),
    ...(hidesSeeds !== undefined && { hidesSeeds: hidesSeeds === true }),
  };
}

/**
 * Stores what the command's options or a page's controls ask for, or nothing if any of it is wrong.
 * `timezone` is one that `zonesCalled` gave.
 */
export async function change(context: Context, options: Options): Promise<void> {
  const { services, interaction } = context;
  const guild = requireManager(context);
  const locale = interaction.guildLocale ?? interaction.locale;
  await services.writer.write(() => {
    const changes = changesOf(context, findServer(services.db, guild), options);
    saveServer(services.db, { ...changes, guild, locale });
    retryFailedPost(services.db, guild);
  });
  services.wake('posts');
}
