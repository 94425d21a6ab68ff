import type { Game } from '../../core/game.ts';
import { evenChunks } from '../../core/lists.ts';
import type { Button } from '../../core/screen.ts';
import { dotted, lines, small } from '../../core/text.ts';
import { phrase } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { leaderboard, ownDailies, PERIODS, type Period } from '../../sessions/records/standings.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { privately, update } from '../answer.ts';
import {
  callerName,
  nextDailies,
  say,
  titleOf,
  today,
  unknownControl,
  type Call,
  type Command,
  type Press,
} from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { dailyButton, gameButtons, pager } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { extent, placings, podium } from '../placings.ts';
import { isolated, NAME_COLUMNS, present, SOULSEED_COLOUR, type Message } from '../present.ts';

/** How many of a player's own results the page for all games shows for each. */
const LATEST = 2;

interface Listing {
  text: string;
  extent?: string;
  page: number;
  pages: number;
}

async function listing(
  call: Call,
  game: Game,
  period: Period,
  page: number,
  brief = false,
): Promise<Listing> {
  const { store, player, guild, words } = call;
  const asking = { player: player.id, page };
  if (guild === null) {
    const own = ownDailies(store.db, game, period, today(call), { ...asking, guild });
    const listed = own.entries
      .slice(0, brief ? LATEST : undefined)
      .map(({ day, summary }) => `\`${day}\` ${say(call, summary)}`);
    return { ...own, text: lines(...listed) || words.say('standings-no-result') };
  }
  const table = leaderboard(store.db, game, period, today(call), { ...asking, guild });
  if (table.total === 0)
    return {
      ...table,
      text: words.say(period === 'yesterday' ? 'post-nobody' : 'standings-nobody'),
    };
  const text = await (brief ? podium(call, table) : placings(call, table, true));
  return {
    ...table,
    text: lines(text, !table.own && period !== 'yesterday' && words.say('standings-no-place')),
    extent: extent(words, table),
  };
}

async function standings(
  call: Call,
  period: Period,
  game: Game | undefined,
  page: number,
): Promise<Message> {
  const { words } = call;
  const one = game && (await listing(call, game, period, page));
  const here = (shown: Period): Control => control('ranks', { text: `${shown} ${game?.id ?? ''}` });
  const periods = PERIODS.map((shown): Button<Control> => ({
    label: words.say(`period-${shown}`),
    style: shown === period ? 'primary' : undefined,
    action: here(shown),
  }));
  const day = { today: today(call), yesterday: daysAfter(today(call), -1) }[period as string];
  const method = day ? words.say('standings-day', { day }) : words.say('standings-points');
  return present({
    title: dotted(
      words.say('standings-title'),
      game && titleOf(call, game),
      words.say(`period-${period}`),
    ),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: lines(one?.text, small(words.say('standings-next', { time: nextDailies(call) }))),
    fields: await Promise.all(
      (game ? [] : GAMES).map(async (each) => ({
        name: `${each.emoji} ${titleOf(call, each)}`,
        text: (await listing(call, each, period, 0, true)).text,
      })),
    ),
    footer: lines(
      dotted(
        words.say('standings-for', { name: isolated(callerName(call), NAME_COLUMNS) }),
        one?.extent,
      ),
      call.guild === null ? words.say('standings-own') : method,
    ),
    rows: [
      gameButtons(call, 'ranks', game, `${period} `),
      ...evenChunks(periods, 3),
      ...(one ? [[...pager(words, one, here(period)).flat(), dailyButton(words, game)]] : []),
    ],
  });
}

function asked(call: Call, text: string, page: number): Promise<Message> {
  const [name, id] = text.split(' ');
  const period = PERIODS.find((known) => known === name);
  if (!period) throw unknownControl();
  return standings(call, period, id ? gameById(id) : undefined, page);
}

export const leaderboardCommand = (): Command => ({
  name: 'leaderboard',
  description: phrase('command-leaderboard'),
  options: [
    gameOption(phrase('command-leaderboard.game')),
    {
      name: 'period',
      description: phrase('command-leaderboard.period'),
      kind: 'choice',
      choices: PERIODS.map((value) => ({ value, label: phrase(`period-${value}`) })),
    },
  ],
  run: async (call, { game = '', period = 'today' }) => ({
    to: 'public',
    message: await asked(call, `${String(period)} ${String(game)}`, 0),
  }),
});

export const RANKING = {
  rankings: async (call, { text }) => privately(await asked(call, text, 0)),
  // It points out its asker, so anyone else turns the pages of a copy of their own.
  ranks: async (call, { text, count }) =>
    (call.theirMessage ? update : privately)(await asked(call, text, count)),
} satisfies Record<string, Press>;
