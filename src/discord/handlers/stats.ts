import type { Game } from '../../core/game.ts';
import { at, range, sum } from '../../core/lists.ts';
import type { Field } from '../../core/screen.ts';
import { counted, percent } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { gameById } from '../../sessions/setups.ts';
import { statsOf } from '../../sessions/stats.ts';
import { privately, update } from '../answer.ts';
import { today, type Call, type Command, type Press } from '../call.ts';
import { gameButtons } from '../navigation.ts';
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

function field(call: Call, game: Game, full: boolean): Field {
  const { games, wins, bests, streak, longestStreak, form } = statsOf(
    call.store.db,
    call.player.id,
    game.id,
    today(call),
  );
  const name = `${game.emoji} ${game.title}`;
  if (games === 0) return { name, text: `No finished game yet. Start one with \`/${game.id}\`.` };
  const lines = [
    `Games: **${games}** · ${game.measures.wins}: **${wins}** (${percent(wins / games)})`,
    ...bests.map((best) => `${best.name}: **${best.text}**`),
    longestStreak === 0
      ? `Daily streak: none yet. \`/daily game:${game.id}\` starts one.`
      : `Daily streak: **${counted(streak, 'day')}** (longest ${longestStreak})`,
  ];
  if (form.length > 0) {
    lines.push(
      `${game.measures.points}, last ${counted(form.length, 'game')}: ` +
        `**${Math.round(sum(form) / form.length)}** on average`,
      full ? tallChart(form) : `\`${chart(form, 1).join('')}\``,
    );
  }
  return { name, text: lines.join('\n') };
}

function stats(call: Call, id: string): Message {
  const game = id ? gameById(id) : undefined;
  return present({
    author: call.player.name,
    title: '📈 Your stats',
    colour: game?.rules.colour ?? SOULSEED_COLOUR,
    body: '',
    fields: (game ? [game] : GAMES).map((each) => field(call, each, each === game)),
    footer: 'Bests count unassisted games. Charts run from oldest to latest.',
    rows: [gameButtons('stats', game)],
  });
}

export const STATS_COMMAND: Command = {
  name: 'stats',
  description: 'Your games, wins, bests, daily streak and recent form',
  options: [gameOption('One game, with a larger chart')],
  run: (call, { game = '' }) => privately(stats(call, String(game))),
};

export const pressStats: Press = (call, { text }) => update(stats(call, text));
