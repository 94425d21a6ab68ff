import type { Game, StatsBucket } from '../../engine/game.ts';
import { at, chunks, range, sum } from '../../engine/lists.ts';
import { mapActions, type Field } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { msg } from '../../i18n/translator.ts';
import { GAMES } from '../../games/registry.ts';
import { readPlayerData, storedName } from '../../sessions/records/players.ts';
import { statsOf, streakOf } from '../../sessions/records/stats.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { rivalriesOf } from '../duel/duels.ts';
import { privately, update } from '../../discord/reply.ts';
import {
  callerName,
  titleOf,
  today,
  gameTranslator,
  type Context,
  type Command,
  type Handler,
} from '../../discord/context.ts';
import { globalActionId } from '../../discord/board/rows.ts';
import { finishedButton, gameButtons, playButtons } from '../../discord/navigation.ts';
import { gameOption } from '../../discord/options.ts';
import { boldName, isolated, render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';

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

function ledgerFields(context: Context, game: Game, bucket: StatsBucket, full: boolean): Field[] {
  const { services, player, t } = context;
  const own = gameTranslator(context, game);
  const { games, wins, form, bests: held } = statsOf(services.db, player.id, game.id, bucket.id);
  if (games === 0) return [];
  const name = [
    `${game.emoji} ${titleOf(context, game)}`,
    ...(bucket.name ? [own(bucket.name)] : []),
  ].join(' · ');
  const totals = t('stats-totals', {
    games,
    measure: own('game-wins'),
    wins,
    share: t.percent(wins / games),
  });
  const bests = held.map((best) => `🏅 ${own(best.name)}: **${own(best.text)}**`);
  const trend = t('stats-trend', { measure: own('game-points'), games: form.length });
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
      name: t('stats-bests'),
      text: lines(...some),
    })),
    ...(form.length > 0
      ? [
          {
            name: trend,
            text: lines(
              tallChart(form),
              t('stats-average', { points: Math.round(sum(form) / form.length) }),
            ),
          },
        ]
      : []),
  ];
}

function gameFields(context: Context, game: Game, full: boolean): Field[] {
  const { services, player, t } = context;
  const [first, ...rest] = game.buckets.flatMap((bucket) =>
    ledgerFields(context, game, bucket, full),
  );
  if (!first)
    return [
      {
        name: `${game.emoji} ${titleOf(context, game)}`,
        text: t('stats-none', { game: game.id }),
      },
    ];
  const streak = streakOf(services.db, player.id, game.id, today(context));
  return [
    {
      ...first,
      text: lines(first.text, t(streak.longest > 0 ? 'stats-streak' : 'stats-no-streak', streak)),
    },
    ...rest,
  ];
}

const RIVALS = 8;

function duelFields({ services, player, guild, t }: Context, game: Game | undefined): Field[] {
  const records = rivalriesOf(services.db, player.id, game)
    .slice(0, RIVALS)
    .map(({ rival, ...record }) =>
      t('stats-rival', { name: boldName(storedName(services.db, rival, guild)), ...record }),
    );
  return records.length > 0 ? [{ name: t('stats-duels'), text: lines(...records) }] : [];
}

function stats(context: Context, id: string): Message {
  const { services, player, t } = context;
  const game = id ? gameById(id) : undefined;
  const report = game?.extras.playerData?.report?.(
    readPlayerData(services.db, player.id, game),
    gameTranslator(context, game),
  );
  const actions = mapActions(report?.buttons.length ? [report.buttons] : [], (action) =>
    globalActionId(id, action),
  );
  return render({
    author: isolated(callerName(context)),
    title: t('stats-title'),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: '',
    fields: [
      ...(game ? [game] : GAMES).flatMap((each) => gameFields(context, each, each === game)),
      ...(report?.fields ?? []),
      ...duelFields(context, game),
    ],
    footer: game ? undefined : t('stats-footer'),
    rows: [
      gameButtons(context, 'stats', game),
      ...actions,
      [finishedButton(t)],
      ...(game ? [playButtons(context, game)] : []),
    ],
  });
}

export const statsCommand = (): Command => ({
  name: 'stats',
  description: msg('command-stats'),
  options: [gameOption(msg('command-stats.game'))],
  run: (context, { game = '' }) => privately(stats(context, String(game))),
});

export const pressStats: Handler = (context, { text }) => update(stats(context, text));
