import { titleOf } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { languageName } from '../../discord/options.ts';
import { render, SOULSEED_COLOUR, type Message, type Rows } from '../../discord/render.ts';
import { range } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { catalogue } from '../../i18n/bot-catalogue.ts';
import { activityView } from './activity-view.ts';
import type { Activity } from './activity.ts';
import { hourName, membersSummary, postSummary, roleSummary, zoneSummary } from './summary.ts';
import { zoneLabel } from './zones.ts';

/** `words` are the handler's name in index.ts, and then what it takes. */
export const setupId = (...words: (string | number | boolean)[]): CustomId =>
  customId('setup', { text: words.join(' ') });

const page = (title: string, body: string, rows: Rows): Message =>
  render({ title, body, rows, colour: SOULSEED_COLOUR });

const postSettings = (context: Context): string =>
  [postSummary(context), zoneSummary(context), roleSummary(context)].join('\n\n');

const backButton = ({ t }: Context): Button<CustomId> => ({
  label: t('setup-back'),
  action: setupId('home'),
});

export function homePage(context: Context, activity: Activity): Message {
  const { t } = context;
  const { fields = [], picture } = activityView(context, activity);
  return render({
    title: t('setup-title'),
    colour: SOULSEED_COLOUR,
    body: postSettings(context),
    fields: [
      { name: t('setup-members-title'), text: membersSummary(context) },
      { name: t('setup-channels'), text: t('setup-channels.text') },
      ...fields,
    ],
    picture,
    rows: [
      [
        { label: t('setup-open-post'), style: 'primary', action: setupId('post') },
        { label: t('setup-open-zone'), action: customId('askzone') },
      ],
      [{ label: t('setup-open-members'), action: setupId('members') }],
    ],
  });
}

export function postPage(context: Context): Message {
  const { t, server, interaction } = context;
  const channel = interaction.guild?.channels.cache.get(server?.channel ?? '');
  const role = interaction.guild?.roles.cache.get(server?.role ?? '');
  const on = Boolean(server?.channel);
  return page(t('setup-post-title'), postSettings(context), [
    {
      picks: 'channel',
      placeholder: t('setup-pick-channel'),
      // The menu lists no threads.
      chosen: channel && !channel.isThread() ? channel.id : null,
      action: setupId('channel'),
    },
    {
      placeholder: t('setup-pick-hour'),
      items: range(24).map((hour) => ({ label: hourName(hour), action: setupId('hour', hour) })),
    },
    {
      placeholder: t('setup-pick-games'),
      items: GAMES.map((game) => {
        const adds = server?.without.includes(game.id) ?? false;
        return {
          label: t(adds ? 'setup-add-game' : 'setup-drop-game', { game: titleOf(context, game) }),
          action: setupId('game', game.id, adds),
        };
      }),
    },
    {
      picks: 'role',
      placeholder: t('setup-pick-role'),
      chosen: role?.id ?? null,
      action: setupId('role'),
    },
    [
      { label: t(on ? 'setup-turn-off' : 'setup-turn-on'), action: setupId('off', on) },
      ...(server?.role ? [{ label: t('setup-no-role'), action: setupId('role') }] : []),
      backButton(context),
    ],
  ]);
}

export function membersPage(context: Context): Message {
  const { t, server } = context;
  const [isPrivate, hides] = [server?.private ?? false, server?.hidesSeeds ?? false];
  return page(t('setup-members-title'), membersSummary(context), [
    [
      {
        label: t(isPrivate ? 'setup-make-public' : 'setup-make-private'),
        action: setupId('private', !isPrivate),
      },
      {
        label: t(hides ? 'setup-show-seeds' : 'setup-hide-seeds'),
        action: setupId('seeds', !hides),
      },
    ],
    {
      placeholder: t('setup-pick-language'),
      items: [null, ...catalogue.languages].map((language) => ({
        label: t('setup-language-item', { language: languageName(language) }),
        action: setupId('language', language ?? 'auto'),
      })),
    },
    [backButton(context)],
  ]);
}

/** For a name that fits several clocks, or only part of a name. */
export function zonesPage(context: Context, zones: string[], othersGiven: boolean): Message {
  const { t, services } = context;
  const body = lines(t('setup-zones-which'), othersGiven && t('setup-zones-others'));
  return page(t('setup-zones-title'), body, [
    {
      placeholder: t('setup-pick-zone'),
      items: zones.map((zone) => ({
        label: zoneLabel(zone, services.now()),
        action: setupId('zone', zone),
      })),
    },
    [backButton(context)],
  ]);
}
