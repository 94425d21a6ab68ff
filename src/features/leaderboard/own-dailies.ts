import { and, eq, gte, ne } from 'drizzle-orm';
import { sessions } from '../../db/schema/sessions.ts';
import { storedText, today } from '../../discord/audience.ts';
import type { Context } from '../../discord/feature.ts';
import type { Game } from '../../engine/game.ts';
import { mondayOf } from '../../sessions/records/days.ts';
import { countOf, paged, TABLE_PAGE, type Paged } from '../../sessions/records/tables.ts';
import { findSessions } from '../../sessions/session.ts';
import { dayIn, type Period } from './periods.ts';

/** What a leaderboard shows in a DM: the asker's dailies, latest first, wherever they began. */
export function ownDailies(
  context: Context,
  game: Game,
  period: Period,
  page: number,
): Paged<string> {
  const { services, player, t } = context;
  const day = dayIn(context, period);
  const since =
    period === 'week'
      ? mondayOf(today(context))
      : period === 'month'
        ? today(context).slice(0, 7)
        : '';
  const scope = and(
    eq(sessions.player, player.id),
    eq(sessions.game, game.id),
    day === undefined ? gte(sessions.day, since) : eq(sessions.day, day),
    ne(sessions.status, 'live'),
  );
  return paged(countOf(services.db, sessions, scope), page, (offset) =>
    findSessions(services, scope, { limit: TABLE_PAGE, offset }).map(({ day, result }) =>
      t('standings-own-line', {
        day: day ?? '',
        result: storedText(context, game, result?.summary),
      }),
    ),
  );
}
