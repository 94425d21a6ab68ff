import { gameTranslator, titleOf } from '../../discord/audience.ts';
import type { Context } from '../../discord/feature.ts';
import type { Game, StatsBucket } from '../../engine/game.ts';
import { chunks, sum } from '../../engine/lists.ts';
import type { Picture } from '../../engine/pictures.ts';
import type { Field } from '../../engine/screen.ts';
import { dotted, lines } from '../../engine/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { statsOf, type Stats } from '../../sessions/records/stats.ts';
import { streakOf } from '../../sessions/records/streaks.ts';

const OVERVIEW_BESTS = 3;
/** Keeps a field under its 1024 characters. */
const BESTS_A_FIELD = 12;

const bestLines = (own: Translator, { bests }: Stats): string[] =>
  bests.map((best) => `🏅 ${own(best.name)}: **${own(best.text)}**`);

function bucketFields(context: Context, game: Game, bucket: StatsBucket, full: boolean): Field[] {
  const { services, player, t } = context;
  const own = gameTranslator(context, game);
  const stats = statsOf(services.db, player.id, game.id, bucket.id);
  const { games, wins, form } = stats;
  if (games === 0) return [];
  const name = dotted(`${game.emoji} ${titleOf(context, game)}`, bucket.name && own(bucket.name));
  const totals = lines(
    t('stats-totals', { games, measure: own('game-wins'), wins, share: t.percent(wins / games) }),
    form.length > 1 &&
      t('stats-form', {
        measure: own('game-points'),
        games: form.length,
        points: Math.round(sum(form) / form.length),
      }),
  );
  const bests = bestLines(own, stats);
  if (!full) return [{ name, text: lines(totals, ...bests.slice(0, OVERVIEW_BESTS)) }];
  return [
    { name, text: totals },
    ...chunks(bests, BESTS_A_FIELD).map((some) => ({
      name: t('stats-bests'),
      text: lines(...some),
    })),
  ];
}

/** The asker's totals and bests in one game, a field for each of its stats buckets. */
export function gameFields(context: Context, game: Game, full: boolean): Field[] {
  const fields = game.buckets.flatMap((bucket) => bucketFields(context, game, bucket, full));
  const none = {
    name: `${game.emoji} ${titleOf(context, game)}`,
    text: context.t('stats-none', { game: game.id }),
  };
  return fields.length > 0 ? fields : [none];
}

/** Apart from the buckets, since a daily counts towards its game's streak under any rules. */
export function streakField(context: Context, games: readonly Game[]): Field {
  const { services, player, t } = context;
  const streaks = games.flatMap((game) => {
    const streak = streakOf(services, player.id, game.id, context);
    return streak.longest > 0 ? t('stats-streak', { game: titleOf(context, game), ...streak }) : [];
  });
  return { name: t('stats-streaks'), text: lines(...streaks) || t('stats-no-streak') };
}

/** The points of the latest games in the bucket played most, for a game that has no chart of its own. */
export function formChart(context: Context, game: Game): Picture | undefined {
  const { services, player, t } = context;
  const [most] = game.buckets
    .map(({ id }) => statsOf(services.db, player.id, game.id, id))
    .sort((a, b) => b.games - a.games);
  if (!most || most.form.length < 2) return undefined;
  return {
    kind: 'chart',
    description: t('stats-chart', {
      measure: gameTranslator(context, game)('game-points'),
      games: most.form.length,
    }),
    series: [
      { style: 'bars', colour: 'blue', points: most.form.map((points, i) => [i + 1, points]) },
    ],
    top: 100,
  };
}
