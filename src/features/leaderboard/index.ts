import { askerName, nextDailies, textFor, titleOf, today } from '../../discord/audience.ts';
import { customId, type CustomId } from '../../discord/custom-id.ts';
import type { Buttons, Command, Context, Feature } from '../../discord/feature.ts';
import { UnknownButton } from '../../discord/handlers.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { dailyButton, gameRows, pager } from '../../discord/navigation.ts';
import { gameOption } from '../../discord/options.ts';
import { extent, placings, podium } from '../../discord/placings.ts';
import { render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import { privately, update } from '../../discord/reply.ts';
import { plainText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import { evenChunks } from '../../engine/lists.ts';
import type { Button } from '../../engine/screen.ts';
import { dotted, lines, small } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { msg } from '../../i18n/translator.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { ownDailies, PERIODS, standingsOf, type Period } from '../../sessions/records/standings.ts';
import { gameById } from '../../sessions/seeds/setups.ts';

/** How many of a player's own results the page for all games shows for each. */
const LATEST = 2;

interface Listing {
  text: string;
  extent?: string;
  page: number;
  pages: number;
}

async function listing(
  context: Context,
  game: Game,
  period: Period,
  page: number,
  brief = false,
): Promise<Listing> {
  const { services, player, guild, t } = context;
  const asking = { player: player.id, page };
  if (guild === null) {
    const own = ownDailies(services.db, game, period, today(context), { ...asking, guild });
    const listed = own.entries
      .slice(0, brief ? LATEST : undefined)
      .map(({ day, summary }) => `\`${day}\` ${textFor(context, summary)}`);
    return { ...own, text: lines(...listed) || t('standings-no-result') };
  }
  const table = standingsOf(services.db, game, period, today(context), { ...asking, guild });
  if (table.total === 0)
    return {
      ...table,
      text: t(period === 'yesterday' ? 'post-nobody' : 'standings-nobody'),
    };
  const text = await (brief ? podium(context, table) : placings(context, table, true));
  return {
    ...table,
    text: lines(text, !table.own && period !== 'yesterday' && t('standings-no-place')),
    extent: extent(t, table),
  };
}

async function standings(
  context: Context,
  period: Period,
  game: Game | undefined,
  page: number,
): Promise<Message> {
  const { t } = context;
  const one = game && (await listing(context, game, period, page));
  const here = (shown: Period): CustomId =>
    customId('ranks', { text: `${shown} ${game?.id ?? ''}` });
  const periods = PERIODS.map((shown): Button<CustomId> => ({
    label: t(`period-${shown}`),
    style: shown === period ? 'primary' : undefined,
    action: here(shown),
  }));
  const day = { today: today(context), yesterday: daysAfter(today(context), -1) }[period as string];
  const method = day ? t('standings-day', { day }) : t('standings-points');
  return render({
    title: dotted(t('standings-title'), game && titleOf(context, game), t(`period-${period}`)),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: lines(one?.text, small(t('standings-next', { time: nextDailies(context) }))),
    fields: await Promise.all(
      (game ? [] : GAMES).map(async (each) => ({
        name: `${each.emoji} ${titleOf(context, each)}`,
        text: (await listing(context, each, period, 0, true)).text,
      })),
    ),
    footer: lines(
      dotted(t('standings-for', { name: plainText(askerName(context)) }), one?.extent),
      context.guild === null ? t('standings-own') : method,
    ),
    rows: [
      ...gameRows(context, 'ranks', game, `${period} `),
      ...evenChunks(periods, 3),
      ...(one ? [[...pager(t, one, here(period)), dailyButton(t, game)]] : []),
    ],
  });
}

function asked(context: Context, text: string, page: number): Promise<Message> {
  const [name, id] = text.split(' ');
  const period = PERIODS.find((known) => known === name);
  if (!period) throw new UnknownButton();
  return standings(context, period, id ? gameById(id) : undefined, page);
}

const leaderboardCommand: Command = {
  group: 'friends',
  name: 'leaderboard',
  description: msg('command-leaderboard'),
  options: [
    gameOption(msg('command-leaderboard.game')),
    {
      name: 'period',
      description: msg('command-leaderboard.period'),
      kind: 'choice',
      choices: PERIODS.map((value) => ({ value, label: msg(`period-${value}`) })),
    },
  ],
  run: async (context, { game = '', period = 'today' }) => ({
    to: 'public',
    message: await asked(context, `${String(period)} ${String(game)}`, 0),
  }),
};

const buttons: Buttons = {
  rankings: async (context, { text }) => privately(await asked(context, text, 0)),
  // It marks the row of the player who asked, so anyone else turns the pages of a copy of their own.
  ranks: async (context, { text, count }) =>
    (pressedMessage(context.interaction)?.interactionMetadata?.user.id === context.player.id
      ? update
      : privately)(await asked(context, text, count)),
};

export const leaderboard: Feature = { commands: [leaderboardCommand], buttons };
