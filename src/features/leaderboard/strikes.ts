import { and, asc, desc, eq, sql } from 'drizzle-orm';
import { standings } from '../../db/schema/records.ts';
import { titleOf } from '../../discord/audience.ts';
import type { Strikable } from '../../discord/feature.ts';
import { dotted } from '../../engine/text.ts';
import { ifReadable, loadEnding } from '../../sessions/load.ts';
import { findDaily } from '../../sessions/records/dailies.ts';
import { setDailyStruck } from '../../sessions/records/standings.ts';
import { gameById } from '../../sessions/seeds/setups.ts';

/** A daily's key is its game and its date. */
export const strikableDailies: Strikable = {
  kind: 'daily',

  resultsOf: ({ db }, guild, player) =>
    db
      .select()
      .from(standings)
      .where(
        and(eq(standings.player, player), eq(standings.guild, guild), sql`period glob '[0-9]*'`),
      )
      .orderBy(desc(standings.period), asc(standings.game))
      .all()
      .map(({ game, period, dailies }) => ({
        key: `${game} ${period}`,
        at: Date.parse(period),
        struck: dailies === 0,
      })),

  name(audience, key) {
    const [game = '', day = ''] = key.split(' ');
    return dotted(titleOf(audience, gameById(game)), audience.t('daily-of', { day }));
  },

  setStruck(services, { guild, player, key }, struck) {
    const [game = '', day = ''] = key.split(' ');
    const session = findDaily(services, player, game, day);
    if (session?.guild !== guild) return false;
    const ending =
      session.status === 'ended' ? ifReadable(() => loadEnding(services.db, session)) : undefined;
    const points = ending?.rules.result(ending.state, session.assisted)?.points ?? 0;
    return setDailyStruck(services.db, session, points, struck);
  },
};
