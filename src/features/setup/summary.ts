import { channelMention, messageLink, roleMention, time as timestamp } from 'discord.js';
import { titleOf } from '../../discord/audience.ts';
import type { Context } from '../../discord/feature.ts';
import { languageName } from '../../discord/options.ts';
import { failureText } from '../../discord/posting-failures.ts';
import { canPing, missingToPost } from '../../discord/posting-permissions.ts';
import { lines } from '../../engine/text.ts';
import { reportOnPosts } from '../../sessions/records/posts.ts';
import { gamesOf, type Server } from '../../sessions/records/servers.ts';
import { zoneLabel } from './zones.ts';

// A server's settings, in sentences.

export const hourName = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

const when = (ms: number): string => timestamp(new Date(ms), 'f');

/** The last post that went out, what stopped or will stop one, and when the next is due. */
function postReport(
  { t, services, interaction }: Context,
  server: Server,
  channel: string,
): string {
  const { last, failed, nextAt } = reportOnPosts(services, server);
  const missing = missingToPost(services.client, channel, interaction);
  const link = last?.message
    ? t('setup-last-link', { link: messageLink(last.channel, last.message, server.guild) })
    : '';
  return lines(
    last
      ? `${t('setup-last', { time: when(last.claimedAt) })} ${link}`.trim()
      : t('setup-last-none'),
    last?.named === false && t('setup-last-nameless'),
    failed?.failure
      ? t('setup-failed', {
          time: when(failed.claimedAt),
          why: failureText(t, failed.failure, failed.channel),
        })
      : missing.length > 0 &&
          t('setup-will-fail', {
            why: failureText(t, { reason: 'permissions', missing }, channel),
          }),
    nextAt <= services.now() ? t('setup-next-now') : t('setup-next', { time: when(nextAt) }),
  );
}

export function postSummary(context: Context): string {
  const { t, server } = context;
  const time = hourName(server?.hour ?? 0);
  const games = t.allOf(gamesOf(server ?? { without: [] }).map((game) => titleOf(context, game)));
  if (!server?.channel) return t('setup-off', { time, games });
  return lines(
    t('setup-on', { channel: channelMention(server.channel), time, games }),
    postReport(context, server, server.channel),
  );
}

export const zoneSummary = ({ t, zone, services }: Context): string =>
  t('setup-zone-is', { zone: `\`${zoneLabel(zone, services.now())}\`` });

export function roleSummary({ t, server, services: { client }, interaction }: Context): string {
  if (!server?.role) return t('setup-role-none');
  const { guild, role } = server;
  if (!interaction.guild?.roles.cache.has(role)) return t('setup-role-deleted');
  const channel = server.channel ?? interaction.channelId ?? '';
  return t(canPing(client, { guild, channel, role }) ? 'setup-role' : 'setup-role-cannot', {
    role: roleMention(role),
  });
}

export const membersSummary = ({ t, server }: Context): string =>
  lines(
    t(server?.private ? 'setup-private' : 'setup-public'),
    t(server?.hidesSeeds ? 'setup-seeds-hidden' : 'setup-seeds-shown'),
    t('setup-language', { language: languageName(server?.language ?? null) }),
  );
