import { titleOf } from '../../discord/audience.ts';
import type { Audience } from '../../discord/feature.ts';
import { sum } from '../../engine/lists.ts';
import type { Page } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { GAMES } from '../../games/registry.ts';
import { DAYS, type Activity } from './activity.ts';

/** The figures in words, and the chart of players a day under them. */
export function activityView(
  audience: Audience,
  { days, byGame, byMode, lastWeek }: Activity,
): Pick<Page, 'fields' | 'picture'> {
  const { t } = audience;
  const name = t('setup-activity', { days: DAYS });
  const total = sum([...byGame.values()]);
  if (total === 0) return { fields: [{ name, text: t('setup-activity-none') }] };

  const games = GAMES.flatMap((game) => {
    const count = byGame.get(game.id);
    return count ? t('setup-activity-count', { count, game: titleOf(audience, game) }) : [];
  });
  const modes = [...byMode]
    .sort(([, a], [, b]) => b - a)
    .map(([mode, count]) => t(`setup-mode-${mode}`, { count }));
  const counts = days.map(({ players }) => players);
  const players = t('setup-activity-players', {
    today: counts.at(-1) ?? 0,
    most: Math.max(...counts),
  });
  const text = lines(
    t('setup-activity-games', { total, games: t.allOf(games) }),
    t('setup-activity-modes', { modes: t.allOf(modes) }),
    lastWeek.players > 0 && t('setup-activity-returned', lastWeek),
    players,
    t('setup-activity-chart'),
  );
  const points = counts.map((count, i): [number, number] => [i + 1 - DAYS, count]);
  return {
    fields: [{ name, text }],
    picture: {
      kind: 'chart',
      series: [{ style: 'bars', colour: 'blue', points }],
      description: players,
    },
  };
}
