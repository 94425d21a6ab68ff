import { titleOf } from '../../discord/audience.ts';
import type { Command, Context, Feature } from '../../discord/feature.ts';
import { requirePermission } from '../../discord/handlers.ts';
import { languageName, languageOption, readLanguage } from '../../discord/options.ts';
import { inviteLink, permissionName } from '../../discord/permissions.ts';
import { render, SOULSEED_COLOUR } from '../../discord/render.ts';
import { privately, type Reply } from '../../discord/reply.ts';
import type { CommandOption, Options } from '../../engine/options.ts';
import { lines } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { msg } from '../../i18n/translator.ts';
import { findServer, gamesOf, saveServer, type Server } from '../../sessions/records/servers.ts';
import { readZone, timeIn, zonesLike } from '../../sessions/records/zones.ts';
import { userError } from '../../sessions/user-error.ts';

const SUGGESTIONS = 25;

const mention = (channel: string): string => `<#${channel}>`;

const NEEDED = ['ViewChannel', 'SendMessages', 'EmbedLinks'] as const;

/** What the options ask for, over what the server has. Nothing is stored if any of it is wrong. */
function changesOf(context: Context, held: Server | undefined, options: Options): Partial<Server> {
  const { channel, hour, timezone, language, off } = options;
  const turnsOn = channel !== undefined || hour !== undefined || off === false;
  if (off === true && turnsOn) throw userError('setup-clash');
  const zone = timezone === undefined ? undefined : readZone(String(timezone));
  if (timezone !== undefined && !zone) throw userError('setup-zone');
  const without = GAMES.map(({ id }) => id).filter((id) =>
    options[id] === undefined ? held?.without.includes(id) : !options[id],
  );
  if (without.length === GAMES.length) throw userError('setup-no-game');
  return {
    without,
    zone,
    hour: hour === undefined ? undefined : Number(hour),
    private: options.private === undefined ? undefined : options.private === true,
    language: language === undefined ? undefined : readLanguage(language),
    ...(turnsOn && {
      channel: String(channel ?? held?.channel ?? context.interaction.channelId),
      stopped: null,
    }),
    ...(off === true && { channel: null, stopped: null }),
  };
}

function postLine({ t, services }: Context, server: Server | undefined): string {
  if (!server?.channel) return t('setup-off');
  const { hour, zone, stopped, postedDay } = server;
  const channel = mention(server.channel);
  if (stopped) return `${t(`setup-stopped-${stopped}`, { channel })} ${t('setup-restart')}`;
  const local = timeIn(zone, services.now());
  const next =
    local.day <= (postedDay ?? '')
      ? 'setup-made'
      : local.hour >= hour
        ? 'setup-now'
        : 'setup-later';
  return `${t('setup-on', { channel, time: `${String(hour).padStart(2, '0')}:00`, zone: `\`${zone}\`` })} ${t(next)}`;
}

function shown(context: Context, server: Server | undefined): Reply {
  const { t } = context;
  return privately(
    render({
      title: t('setup-title'),
      colour: SOULSEED_COLOUR,
      body: lines(
        postLine(context, server),
        t('setup-rest', {
          games: t.allOf(gamesOf(server ?? { without: [] }).map((game) => titleOf(context, game))),
          private: String(server?.private ?? false),
          language: languageName(server?.language ?? null),
        }),
      ),
    }),
  );
}

async function run(context: Context, options: Options): Promise<Reply> {
  const { services, t, interaction } = context;
  const guild = requirePermission(context, ['ManageGuild']);
  const held = findServer(services.db, guild);
  if (Object.keys(options).length === 0) return shown(context, held);

  const changes = changesOf(context, held, options);
  const { channel } = changes;
  const granted = channel ? interaction.guild?.members.me?.permissionsIn(channel) : undefined;
  const missing = granted?.missing(NEEDED) ?? [];
  if (channel && missing.length > 0) {
    throw userError('setup-missing', {
      channel: mention(channel),
      permissions: t.allOf(missing.map((each) => permissionName(t, each))),
      link: `<${inviteLink(interaction.applicationId)}>`,
    });
  }
  const server = await services.writer.write(() =>
    saveServer(services.db, {
      ...changes,
      guild,
      locale: interaction.guildLocale ?? interaction.locale,
    }),
  );
  services.wake('posts');
  return shown(context, server);
}

const setupCommand: Command = {
  group: 'managers',
  name: 'setup',
  description: msg('command-setup'),
  permissions: ['ManageGuild'],
  options: [
    { name: 'channel', description: msg('command-setup.channel'), kind: 'channel' },
    { name: 'hour', description: msg('command-setup.hour'), kind: 'integer', min: 0, max: 23 },
    {
      name: 'timezone',
      description: msg('command-setup.timezone'),
      kind: 'text',
      maxLength: 60,
      autocomplete: true,
    },
    ...GAMES.map((game): CommandOption => ({
      name: game.id,
      description: fromGame(game, msg('game-in-post')),
      kind: 'boolean',
    })),
    { name: 'private', description: msg('command-setup.private'), kind: 'boolean' },
    languageOption(msg('command-setup.language')),
    { name: 'off', description: msg('command-setup.off'), kind: 'boolean' },
  ],
  run,
  suggest: (_context, _option, { timezone = '' }) =>
    zonesLike(String(timezone))
      .slice(0, SUGGESTIONS)
      .map((zone) => ({ label: zone, value: zone })),
};

export const setup: Feature = { commands: [setupCommand] };
