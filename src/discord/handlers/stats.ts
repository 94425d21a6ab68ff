import type { Game, Ledger } from '../../core/game.ts';
import { at, chunks, range, sum } from '../../core/lists.ts';
import { mapActions, type Field } from '../../core/screen.ts';
import { lines } from '../../core/text.ts';
import { phrase } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { readNotebook, storedName } from '../../sessions/records/players.ts';
import { statsOf, streakOf } from '../../sessions/records/stats.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { rivalriesOf } from '../../sessions/together/duels.ts';
import { privately, update } from '../answer.ts';
import {
  callerName,
  titleOf,
  today,
  wordsOf,
  type Call,
  type Command,
  type Press,
} from '../call.ts';
import { errandControl } from '../controls.ts';
import { finishedButton, gameButtons, playButtons } from '../navigation.ts';
import { gameOption } from '../options.ts';
import { boldName, isolated, present, SOULSEED_COLOUR, type Message } from '../present.ts';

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

function ledgerFields(call: Call, game: Game, ledger: Ledger, full: boolean): Field[] {
  const { store, player, words } = call;
  const own = wordsOf(call, game);
  const { games, wins, form, bests: held } = statsOf(store.db, player.id, game.id, ledger.id);
  if (games === 0) return [];
  const name = [
    `${game.emoji} ${titleOf(call, game)}`,
    ...(ledger.name ? [own.say(ledger.name)] : []),
  ].join(' · ');
  const totals = words.say('stats-totals', {
    games,
    measure: own.say('game-wins'),
    wins,
    share: words.percent(wins / games),
  });
  const bests = held.map((best) => `🏅 ${own.say(best.name)}: **${own.say(best.text)}**`);
  const trend = words.say('stats-trend', { measure: own.say('game-points'), games: form.length });
  if (!full) {
    return [
      {
        name,
        text: lines(
          totals,
          ...bests.slice(0, OVERVIEW_BESTS),
          form.length > 1 && `${trend}: \`${chart(form, 1).join('')}\``,
        ),
      },
    ];
  }
  return [
    { name, text: totals },
    ...chunks(bests, BESTS_A_FIELD).map((some) => ({
      name: words.say('stats-bests'),
      text: lines(...some),
    })),
    ...(form.length > 0
      ? [
          {
            name: trend,
            text: lines(
              tallChart(form),
              words.say('stats-average', { points: Math.round(sum(form) / form.length) }),
            ),
          },
        ]
      : []),
  ];
}

function gameFields(call: Call, game: Game, full: boolean): Field[] {
  const { store, player, words } = call;
  const [first, ...rest] = game.ledgers.flatMap((ledger) => ledgerFields(call, game, ledger, full));
  if (!first)
    return [
      {
        name: `${game.emoji} ${titleOf(call, game)}`,
        text: words.say('stats-none', { game: game.id }),
      },
    ];
  const streak = streakOf(store.db, player.id, game.id, today(call));
  return [
    {
      ...first,
      text: lines(
        first.text,
        words.say(streak.longest > 0 ? 'stats-streak' : 'stats-no-streak', streak),
      ),
    },
    ...rest,
  ];
}

const RIVALS = 8;

function duelFields({ store, player, guild, words }: Call, game: Game | undefined): Field[] {
  const records = rivalriesOf(store.db, player.id, game)
    .slice(0, RIVALS)
    .map(({ rival, ...record }) =>
      words.say('stats-rival', { name: boldName(storedName(store.db, rival, guild)), ...record }),
    );
  return records.length > 0 ? [{ name: words.say('stats-duels'), text: lines(...records) }] : [];
}

function stats(call: Call, id: string): Message {
  const { store, player, words } = call;
  const game = id ? gameById(id) : undefined;
  const report = game?.extras.notebook?.report?.(
    readNotebook(store.db, player.id, game),
    wordsOf(call, game),
  );
  const errands = mapActions(report?.buttons.length ? [report.buttons] : [], (errand) =>
    errandControl(id, errand),
  );
  return present({
    author: isolated(callerName(call)),
    title: words.say('stats-title'),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: '',
    fields: [
      ...(game ? [game] : GAMES).flatMap((each) => gameFields(call, each, each === game)),
      ...(report?.fields ?? []),
      ...duelFields(call, game),
    ],
    footer: game ? undefined : words.say('stats-footer'),
    rows: [
      gameButtons(call, 'stats', game),
      ...errands,
      [finishedButton(words)],
      ...(game ? [playButtons(call, game)] : []),
    ],
  });
}

export const statsCommand = (): Command => ({
  name: 'stats',
  description: phrase('command-stats'),
  options: [gameOption(phrase('command-stats.game'))],
  run: (call, { game = '' }) => privately(stats(call, String(game))),
});

export const pressStats: Press = (call, { text }) => update(stats(call, text));
