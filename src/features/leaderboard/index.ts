import { titleOf } from '../../discord/audience.ts';
import { placeFor } from '../../discord/board/starting.ts';
import type { Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { gameOption } from '../../discord/options.ts';
import type { Message } from '../../discord/render.ts';
import { privately, update } from '../../discord/reply.ts';
import type { Game } from '../../engine/game.ts';
import type { Field } from '../../engine/screen.ts';
import { dotted, lines } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { msg } from '../../i18n/translator.ts';
import { standingsOf } from '../../sessions/records/standings.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { keyOf, parsePeriod, periodName, PERIODS } from './periods.ts';
import { strikableDailies } from './strikes.ts';
import { standingsPage } from './view.ts';

/** `text` is a period, and then perhaps a game's id. */
function asked(context: Context, text: string, page: number): Promise<Message> {
  const [period = '', id] = text.split(' ');
  return standingsPage(context, parsePeriod(period), id ? gameById(id) : undefined, page);
}

const leaderboardCommand: Command = {
  name: 'leaderboard',
  description: msg('command-leaderboard'),
  group: 'friends',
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
    to: placeFor(context, false),
    message: await asked(context, `${String(period)} ${String(game)}`, 0),
  }),
};

/** A table marks the row of the player who asked, so anyone else turns the pages of a private copy. */
const turnTable: Handler = async (context, { text, count }) => {
  const asker = pressedMessage(context.interaction)?.interactionMetadata?.user.id;
  return (asker === context.player.id ? update : privately)(await asked(context, text, count));
};

/** A member's points and place in each game this season, for anyone who looks at their stats. */
function recordOf(context: Context, player: string, only: Game | undefined): Field[] {
  const { services, guild, t } = context;
  if (guild === null) return [];
  const asking = { player, guild, page: 0, without: services.members.leftFrom(guild) };
  const records = (only ? [only] : GAMES).flatMap((game) => {
    const { own, total } = standingsOf(services.db, game, keyOf(context, 'all'), asking);
    if (!own) return [];
    return t('standings-record', {
      game: titleOf(context, game),
      total: own.summary,
      place: own.place,
      players: total,
    });
  });
  const name = dotted(t('standings-here'), periodName(context, 'all'));
  return records.length > 0 ? [{ name, text: lines(...records) }] : [];
}

export const leaderboard: Feature = {
  commands: [leaderboardCommand],
  buttons: {
    rankings: async (context, { text }) => privately(await asked(context, text, 0)),
    ranks: turnTable,
  },
  stats: recordOf,
  strikable: strikableDailies,
};
