import { time, TimestampStyles, userMention } from 'discord.js';
import { membersOf } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { requirePermission } from '../../discord/handlers.ts';
import { pager } from '../../discord/navigation.ts';
import {
  confirmRows,
  plainMessage,
  render,
  SOULSEED_COLOUR,
  type Message,
} from '../../discord/render.ts';
import { boldText, plainText } from '../../discord/user-text.ts';
import { chunks } from '../../engine/lists.ts';
import type { Row } from '../../engine/screen.ts';
import { paragraphs } from '../../engine/text.ts';
import { isBarred } from '../../sessions/records/bars.ts';
import { storedName } from '../../sessions/records/players.ts';
import { seasonOf } from '../../sessions/records/seasons.ts';
import {
  actionsIn,
  barredFrom,
  MOD_PERMISSIONS,
  parseSubject,
  strikables,
  type ModAction,
} from './actions.ts';

/** As many as a menu holds. */
const RESULTS_A_PAGE = 25;

const modId = (text: string, count = 0): CustomId => customId('mod', { text, count });

/** A moderator may never have played, so Discord is asked. Failing that, a mention lets the reader's own client name them. */
async function namesFor(
  context: Context,
  people: (string | null)[],
): Promise<(person: string | null) => string> {
  const members = await membersOf(
    context,
    people.filter((person) => person !== null),
  );
  return (person) => {
    if (person === null) return context.t('former-player');
    const name = members.get(person)?.name;
    return name === undefined ? userMention(person) : boldText(name);
  };
}

function resultName(context: Context, subject: string): string {
  const result = parseSubject(context.services, subject);
  return result ? result.strikable.name(context, result.key) : '?';
}

export async function overview(context: Context, page: number): Promise<Message> {
  const { t, services } = context;
  const guild = requirePermission(context, MOD_PERMISSIONS);
  const actions = actionsIn(services.db, guild, page);
  const nameOf = await namesFor(
    context,
    actions.entries.flatMap(({ moderator, player }) => [moderator, player]),
  );
  const lineOf = ({ kind, moderator, player, subject, at: when }: ModAction): string =>
    `${time(new Date(when), TimestampStyles.LongDateShortTime)}\n${t(`mod-did-${kind}`, {
      moderator: nameOf(moderator),
      member: nameOf(player),
      subject:
        kind === 'season' || subject === null
          ? (subject ?? '')
          : boldText(resultName(context, subject)),
    })}`;
  const barred = barredFrom(services.db, guild).map((player) => ({
    label: plainText(storedName(services.db, player, guild) ?? t('mod-member-id', { id: player })),
    action: modId(`member ${player}`),
  }));
  return render({
    title: t('mod-title'),
    colour: SOULSEED_COLOUR,
    body: paragraphs(
      t('mod-intro', { season: seasonOf(services.db, guild) }),
      `**${t('mod-list')}**`,
      ...(actions.total > 0 ? actions.entries.map(lineOf) : [t('mod-list.none')]),
    ),
    rows: [
      { picks: 'user', placeholder: t('mod-pick'), chosen: null, action: modId('picked') },
      barred.length > 0 ? { placeholder: t('mod-pick-barred'), items: barred } : [],
      [...pager(t, actions, modId('list')), { label: t('mod-season'), action: modId('season') }],
    ],
  });
}

/** `news` says what the last press did. */
export async function memberPage(
  context: Context,
  player: string,
  asked = 0,
  news = '',
): Promise<Message> {
  const { t, services } = context;
  const guild = requirePermission(context, MOD_PERMISSIONS);
  const member = (await namesFor(context, [player]))(player);
  const barred = isBarred(services.db, guild, player);
  const results = strikables(services)
    .flatMap((kind) =>
      kind
        .resultsOf(services, guild, player)
        .map((result) => ({ ...result, subject: `${kind.kind} ${result.key}` })),
    )
    .sort((a, b) => b.at - a.at);
  const pages = chunks(results, RESULTS_A_PAGE);
  const page = Math.max(0, Math.min(asked, pages.length - 1));
  const menu = (struck: boolean): Row<CustomId> => {
    const deed = struck ? 'restore' : 'strike';
    const items = (pages[page] ?? [])
      .filter((result) => result.struck === struck)
      .map(({ subject }) => ({
        label: resultName(context, subject),
        action: modId(`${deed} ${player} ${subject}`, page),
      }));
    return items.length > 0 ? { placeholder: t(`mod-${deed}`), items } : [];
  };
  return render({
    title: t('mod-title'),
    colour: SOULSEED_COLOUR,
    body: paragraphs(
      news,
      t(barred ? 'mod-is-barred' : 'mod-takes-part', { member }),
      t('mod-results', {
        results: results.length,
        struck: results.filter(({ struck }) => struck).length,
      }),
      t('mod-scope'),
    ),
    rows: [
      menu(false),
      menu(true),
      pager(t, { page, pages: pages.length }, modId(`member ${player}`)),
      [
        barred
          ? { label: t('mod-unbar'), style: 'success', action: modId(`unbar ${player}`) }
          : { label: t('mod-bar'), style: 'danger', action: modId(`bar ${player}`) },
        { label: t('mod-back'), action: modId('list') },
      ],
    ],
  });
}

export const struckNews = (context: Context, subject: string, struck: boolean): string =>
  context.t(struck ? 'mod-struck' : 'mod-restored', {
    result: boldText(resultName(context, subject)),
  });

export function askForSeason(context: Context): Message {
  const { t, services } = context;
  const season = seasonOf(services.db, requirePermission(context, MOD_PERMISSIONS));
  return plainMessage(
    t('mod-season.ask', { season, next: season + 1 }),
    confirmRows(
      { label: t('mod-season.yes'), action: modId('begin', season) },
      { label: t('mod-season.no'), action: modId('keep') },
    ),
  );
}
