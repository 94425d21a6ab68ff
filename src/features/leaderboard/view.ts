import { askerName, gameTranslator, nextDailies, titleOf } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { dailyButton, gameRows, pager } from '../../discord/navigation.ts';
import { extent, placings, podiumOf } from '../../discord/placings.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import { boldText, plainText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import type { Button, Field } from '../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import type { Translator } from '../../i18n/translator.ts';
import { seasonOf } from '../../sessions/records/seasons.ts';
import { standingsOf } from '../../sessions/records/standings.ts';
import type { Paged, Table } from '../../sessions/records/tables.ts';
import { ownDailies } from './own-dailies.ts';
import { dayIn, keyOf, periodName, PERIODS, type Period } from './periods.ts';

/** How many of a player's own results the page for all games shows for each. */
const LATEST = 2;

/** As many as a menu holds. */
const SEASONS_LISTED = 25;

const emptyText = (t: Translator, period: Period): string =>
  t(
    period === 'yesterday' || typeof period === 'number'
      ? 'standings-nobody-then'
      : 'standings-nobody',
  );

async function topOf(context: Context, game: Game, period: Period): Promise<Field> {
  const { services, player, guild, t } = context;
  const name = `${game.emoji} ${titleOf(context, game)}`;
  if (guild === null) {
    const latest = ownDailies(context, game, period, 0).entries.slice(0, LATEST);
    return { name, text: lines(...latest) || t('standings-no-result') };
  }
  const key = keyOf(context, period);
  const { text, total } = await podiumOf(context, game, key);
  if (total === 0) return { name, text: emptyText(t, period) };
  const without = services.members.leftFrom(guild);
  const { own } = standingsOf(services.db, game, key, {
    player: player.id,
    guild,
    page: 0,
    without,
  });
  // By name, since the whole channel reads it.
  const askers = own
    ? t('standings-asker-place', {
        name: boldText(askerName(context)),
        place: own.place,
        players: total,
      })
    : t('extent', { players: total });
  return { name, text: lines(text || t('standings-no-medal'), askers) };
}

async function tableOf(
  context: Context,
  game: Game,
  period: Period,
  page: number,
): Promise<Omit<Paged<never>, 'entries'> & { text: string }> {
  const { services, player, guild, t } = context;
  if (guild === null) {
    const own = ownDailies(context, game, period, page);
    return { ...own, text: lines(...own.entries) || t('standings-no-result') };
  }
  const read = (without: string[]): Table =>
    standingsOf(services.db, game, keyOf(context, period), {
      player: player.id,
      guild,
      page,
      without,
    });
  const { table, text } = await placings(context, read, true);
  if (table.total === 0) return { ...table, text: emptyText(t, period) };
  const open = period !== 'yesterday' && typeof period !== 'number';
  return {
    ...table,
    text: paragraphs(text, lines(extent(t, table), !table.own && open && t('standings-no-place'))),
  };
}

/** How the table is ranked, and which dates it covers. */
function methodOf(context: Context, game: Game | undefined, period: Period): string {
  const { t } = context;
  if (context.guild === null) return t('standings-own');
  const day = dayIn(context, period);
  const own = game && gameTranslator(context, game)(day ? 'game-ranking' : 'game-scoring');
  return lines(day ? t('standings-day', { day }) : t('standings-points'), own);
}

export async function standingsPage(
  context: Context,
  period: Period,
  game: Game | undefined,
  page: number,
): Promise<Message> {
  const { t, services, guild } = context;
  const table = game && (await tableOf(context, game, period, page));
  const to = (shown: Period): CustomId => customId('ranks', { text: `${shown} ${game?.id ?? ''}` });
  const periods = PERIODS.map((shown): Button<CustomId> => ({
    label: periodName(context, shown),
    style: shown === period ? 'primary' : undefined,
    action: to(shown),
  }));
  const earlier = range(seasonOf(services.db, guild) - 1)
    .reverse()
    .slice(0, SEASONS_LISTED)
    .map((i) => ({ label: periodName(context, i + 1), action: to(i + 1) }));
  return render({
    title: dotted(
      t('standings-title'),
      game && titleOf(context, game),
      periodName(context, period),
    ),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: paragraphs(
      lines(methodOf(context, game, period), t('standings-next', { time: nextDailies(context) })),
      table?.text ?? '',
    ),
    fields: game ? [] : await Promise.all(GAMES.map((each) => topOf(context, each, period))),
    footer: t('standings-for', { name: plainText(askerName(context)) }),
    rows: [
      ...gameRows(context, 'ranks', game, `${period} `),
      periods,
      earlier.length > 0 ? { placeholder: t('standings-earlier'), items: earlier } : [],
      table ? [...pager(t, table, to(period)), dailyButton(t, game)] : [],
    ],
  });
}
