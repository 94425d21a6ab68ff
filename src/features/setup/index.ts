import type { Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { byText, holdsTaps, opensModal } from '../../discord/handlers.ts';
import { enteredIn } from '../../discord/interactions.ts';
import { renderModal } from '../../discord/modals.ts';
import { languageOption } from '../../discord/options.ts';
import type { Message } from '../../discord/render.ts';
import { update, type Place, type Reply } from '../../discord/reply.ts';
import type { CommandOption, Options } from '../../engine/options.ts';
import { GAMES } from '../../games/registry.ts';
import { fromGame } from '../../i18n/bot-catalogue.ts';
import { msg } from '../../i18n/translator.ts';
import { userError } from '../../sessions/user-error.ts';
import { activityIn } from './activity.ts';
import { change, NO_ROLE, requireManager } from './changes.ts';
import { homePage, membersPage, postPage, setupId, zonesPage } from './pages.ts';
import { zoneLabel, zonesCalled, zonesLike } from './zones.ts';

const MAX_ZONE = 60;

/** Applies the command's options, if any, and shows the manager's page. */
async function showHome(context: Context, options: Options, to: Place): Promise<Reply> {
  const guild = requireManager(context);
  const { services } = context;
  const { timezone, ...others } = options;
  const othersGiven = Object.keys(others).length > 0;
  if (timezone !== undefined) {
    const called = zonesCalled(String(timezone), services.now());
    if (called.length !== 1) {
      const zones = called.length > 0 ? called : zonesLike(String(timezone), services.now());
      if (zones.length === 0) throw userError('setup-zone');
      return { to, message: zonesPage(context, zones, othersGiven) };
    }
    await change(context, { ...others, timezone: called[0] });
  } else if (othersGiven) await change(context, others);
  context.mayTakeLong(to);
  return { to, message: homePage(context, await activityIn(services, guild, context.zone)) };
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
      maxLength: MAX_ZONE,
      autocomplete: true,
    },
    ...GAMES.map((game): CommandOption => ({
      name: game.id,
      description: fromGame(game, msg('game-in-post')),
      kind: 'boolean',
    })),
    { name: 'private', description: msg('command-setup.private'), kind: 'boolean' },
    languageOption(msg('command-setup.language')),
    { name: 'role', description: msg('command-setup.role'), kind: 'role' },
    { name: 'hide-seeds', description: msg('command-setup.hide-seeds'), kind: 'boolean' },
    { name: 'off', description: msg('command-setup.off'), kind: 'boolean' },
  ],
  // Giving an hour also turns the post on.
  run: (context, options) =>
    showHome(context, 'hour' in options ? { off: false, ...options } : options, 'private'),
  suggest: ({ services }, _option, { timezone = '' }) =>
    zonesLike(String(timezone), services.now()).map((zone) => ({
      label: zoneLabel(zone, services.now()),
      value: zone,
    })),
};

type Draw = (context: Context) => Message;

/** A control that does what these options of the command do, and redraws its page. */
const sets =
  (draw: Draw, read: (text: string, picked: string | undefined) => Options): Handler =>
  async (context, { text }) => {
    const { interaction } = context;
    await change(
      context,
      read(text, interaction.isAnySelectMenu() ? interaction.values[0] : undefined),
    );
    return update(draw(context));
  };

const askZone: Handler = ({ t }) => ({
  to: 'modal',
  modal: renderModal(
    { title: t('setup-zone-title'), paragraphs: [t('setup-zone-help')] },
    [{ label: t('setup-zone-label'), placeholder: t('setup-zone-example'), maxLength: MAX_ZONE }],
    setupId('zone'),
  ),
});

// A button that flips a setting, or brings another page under the thumb, holds a second tap.
const control = byText({
  home: holdsTaps((context) => showHome(context, {}, 'update')),
  post: holdsTaps((context) => update(postPage(context))),
  members: holdsTaps((context) => update(membersPage(context))),
  zone: (context, { text }) =>
    showHome(context, { timezone: enteredIn(context.interaction)?.text ?? text }, 'update'),
  channel: sets(postPage, (_, channel) => (channel ? { channel } : { off: true })),
  hour: sets(postPage, (hour) => ({ hour: Number(hour) })),
  game: sets(postPage, (text) => ({ [text.split(' ')[0] ?? '']: text.endsWith(' true') })),
  role: sets(postPage, (_, role = NO_ROLE) => ({ role })),
  off: holdsTaps(sets(postPage, (text) => ({ off: text === 'true' }))),
  private: holdsTaps(sets(membersPage, (text) => ({ private: text === 'true' }))),
  seeds: holdsTaps(sets(membersPage, (text) => ({ 'hide-seeds': text === 'true' }))),
  language: sets(membersPage, (language) => ({ language })),
});

const forManagers =
  (handler: Handler): Handler =>
  (context, id) => {
    requireManager(context);
    return handler(context, id);
  };

export const setup: Feature = {
  commands: [setupCommand],
  buttons: { setup: forManagers(control), askzone: opensModal(forManagers(askZone)) },
};
