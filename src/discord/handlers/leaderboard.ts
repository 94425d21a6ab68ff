import type { Game } from '../../core/game.ts';
import type { Button } from '../../core/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { leaderboard, ownDailies, PERIODS, type Period } from '../../sessions/records/standings.ts';
import { privately, update } from '../answer.ts';
import { today, unknownControl, type Call, type Command, type Press } from '../call.ts';
import { control, type Control } from '../custom-id.ts';
import { dailyButton, gameButtons, pager } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { extent, placings } from '../placings.ts';
import { present, SOULSEED_COLOUR, type Message } from '../present.ts';

const LABELS: Record<Period, string> = { today: 'Today', week: 'This week', all: 'All time' };

/** How many of each game's lines the page for all games shows. */
const PODIUM = 3;

interface Listing {
  text: string;
  extent?: string;
  page: number;
  pages: number;
}

function listing(call: Call, game: Game, period: Period, page: number, most?: number): Listing {
  const { store, player, guild } = call;
  const asking = { player: player.id, page };
  const invitation = '`/daily`';
  if (guild === null) {
    const own = ownDailies(store.db, game, period, today(call), { ...asking, guild });
    const lines = own.entries.slice(0, most).map(({ day, summary }) => `\`${day}\` ${summary}`);
    return { ...own, text: lines.join('\n') || `No result yet. Play one with ${invitation}.` };
  }
  const table = leaderboard(store.db, game, period, today(call), { ...asking, guild });
  if (table.total === 0) return { ...table, text: `Nobody yet. Be the first: ${invitation}` };
  const text = placings({ ...table, entries: table.entries.slice(0, most) }, true);
  return {
    ...table,
    text: table.own ? text : `${text}\nYou have no place here yet: ${invitation}`,
    extent: extent(table),
  };
}

function standings(call: Call, period: Period, game: Game | undefined, page: number): Message {
  const one = game && listing(call, game, period, page);
  const here = (shown: Period): Control => control('ranks', { text: `${shown} ${game?.id ?? ''}` });
  const periods = PERIODS.map((shown): Button<Control> => ({
    label: LABELS[shown],
    style: shown === period ? 'primary' : undefined,
    action: here(shown),
  }));
  const method =
    period === 'today'
      ? `The daily of ${today(call)}, UTC.`
      : 'A daily earns up to 100 points. Weeks start on Monday, UTC.';
  return present({
    author: `For ${call.player.name}`,
    title: ['🏆 Dailies', game?.title, LABELS[period]].filter(Boolean).join(' · '),
    colour: game?.rules.colour ?? SOULSEED_COLOUR,
    body: [one?.text, `-# Next dailies <t:${Date.parse(daysAfter(today(call), 1)) / 1000}:R>`]
      .filter(Boolean)
      .join('\n'),
    fields: (game ? [] : GAMES).map((each) => ({
      name: `${each.emoji} ${each.title}`,
      text: listing(call, each, period, 0, PODIUM).text,
    })),
    footer: [
      one?.extent,
      call.guild === null ? 'Your own results. Ask in a server for its standings.' : method,
    ]
      .filter(Boolean)
      .join('\n'),
    rows: [
      gameButtons('ranks', game, `${period} `),
      periods,
      ...(one ? pager(one, here(period)) : []),
      ...(game ? [[dailyButton(game)]] : []),
    ],
  });
}

function asked(call: Call, text: string, page: number): Message {
  const [name, id] = text.split(' ');
  const period = PERIODS.find((known) => known === name);
  if (!period) throw unknownControl();
  return standings(call, period, id ? gameById(id) : undefined, page);
}

export const LEADERBOARD_COMMAND: Command = {
  name: 'leaderboard',
  description: "This server's standings in the dailies",
  options: [
    gameOption('One game in full; without it, the top of each'),
    {
      name: 'period',
      description: 'Today by default',
      kind: 'choice',
      choices: PERIODS.map((value) => ({ value, label: LABELS[value] })),
    },
  ],
  run: (call, { game = '', period = 'today' }) => ({
    to: 'public',
    message: asked(call, `${String(period)} ${String(game)}`, 0),
  }),
};

export const RANKING = {
  rankings: (call, { text }) => privately(asked(call, text, 0)),
  // It points out its asker, so anyone else turns the pages of a copy of their own.
  ranks: (call, { text, count }) =>
    (call.theirMessage ? update : privately)(asked(call, text, count)),
} satisfies Record<string, Press>;
