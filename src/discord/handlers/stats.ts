import type { Game } from '../../core/game.ts';
import { at, chunks, range, sum } from '../../core/lists.ts';
import type { Field } from '../../core/screen.ts';
import { counted, percent } from '../../core/english.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { statsOf, type Stats } from '../../sessions/records/stats.ts';
import { privately, update } from '../answer.ts';
import { today, type Call, type Command, type Press } from '../call.ts';
import { gameButtons, playButtons } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { present, SOULSEED_COLOUR, type Message } from '../present.ts';

const BARS = ' ▁▂▃▄▅▆▇█';
const EIGHTHS = BARS.length - 1;

/** A column for each score from 0 to 100, `height` lines tall. Even 0 shows a sliver. */
function chart(scores: number[], height: number): string[] {
  const levels = scores.map((score) => Math.max(1, Math.round((score / 100) * height * EIGHTHS)));
  return range(height)
    .reverse()
    .map((line) =>
      levels
        .map((level) => at(BARS, Math.max(0, Math.min(EIGHTHS, level - line * EIGHTHS))))
        .join(''),
    );
}

function tallChart(scores: number[]): string {
  const scale = ['100', '75', '50', '25'];
  const lines = chart(scores, scale.length).map((line, i) => `${at(scale, i).padStart(3)}┤${line}`);
  return ['```', ...lines, '```'].join('\n');
}

const OVERVIEW_BESTS = 3;
/** Keeps a field under its 1024 characters. */
const BESTS_A_FIELD = 12;

function fields(game: Game, stats: Stats, full: boolean): Field[] {
  const { games, wins, streak, longestStreak, form } = stats;
  const name = `${game.emoji} ${game.title}`;
  if (games === 0) return [{ name, text: `No finished game yet. Start one with \`/${game.id}\`.` }];
  const totals = [
    `Games: **${games}** · ${game.measures.wins}: **${wins}** (${percent(wins / games)})`,
    longestStreak === 0
      ? 'Daily streak: none yet. `/daily` starts one.'
      : `Daily streak: **${counted(streak, 'day')}** (longest ${longestStreak})`,
  ];
  const bests = stats.bests.map((best) => `🏅 ${best.name}: **${best.text}**`);
  const trend = `${game.measures.points}, last ${counted(form.length, 'game')}`;
  const average = `**${Math.round(sum(form) / form.length)}** of 100 on average`;
  if (!full) {
    const line = form.length > 1 ? [`${trend}: \`${chart(form, 1).join('')}\``] : [];
    return [{ name, text: [...totals, ...bests.slice(0, OVERVIEW_BESTS), ...line].join('\n') }];
  }
  return [
    { name, text: totals.join('\n') },
    ...chunks(bests, BESTS_A_FIELD).map((lines) => ({
      name: 'Personal bests, unassisted',
      text: lines.join('\n'),
    })),
    ...(form.length > 0
      ? [{ name: trend, text: `${tallChart(form)}\n${average}; the latest is on the right` }]
      : []),
  ];
}

function stats(call: Call, id: string): Message {
  const game = id ? gameById(id) : undefined;
  return present({
    author: call.player.name,
    title: '📈 Your stats',
    colour: game?.rules.colour ?? SOULSEED_COLOUR,
    body: '',
    fields: (game ? [game] : GAMES).flatMap((each) =>
      fields(each, statsOf(call.store.db, call.player.id, each.id, today(call)), each === game),
    ),
    footer: game ? undefined : 'Press a game for all its bests and a chart.',
    rows: [gameButtons('stats', game), ...(game ? [playButtons(game)] : [])],
  });
}

export const STATS_COMMAND: Command = {
  name: 'stats',
  description: 'Your games, wins, bests, daily streak and recent form',
  options: [gameOption('One game, with a larger chart')],
  run: (call, { game = '' }) => privately(stats(call, String(game))),
};

export const pressStats: Press = (call, { text }) => update(stats(call, text));
