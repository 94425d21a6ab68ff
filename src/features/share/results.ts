import { and, asc, count, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { IS_RANKED, sessions } from '../../db/schema/sessions.ts';
import type { Game } from '../../engine/game.ts';
import { GIVEN_UP, isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { TABLE_PAGE, type Table } from '../../sessions/records/tables.ts';

const PAGE = 5;

/** First attempts at the code of the `shared` game, in the asker's server; in a DM, the asker's own. */
export function seedResults(
  db: Database,
  { game, code, shared }: { game: Game; code?: string; shared: number },
  asking: { player: string; guild: string | null; page: number },
): Table {
  const scope = and(
    asking.guild === null
      ? and(eq(sessions.player, asking.player), eq(sessions.game, game.id))
      : eq(sessions.guild, asking.guild),
    or(eq(sessions.private, false), isNotNull(sessions.day), eq(sessions.id, shared)),
    eq(sessions.code, code ?? sql`(select code from sessions where id = ${shared})`),
    IS_RANKED,
  );
  const { player, rank, tiebreak, assisted, summary } = sessions;
  const total = db.select({ rows: count() }).from(sessions).where(scope).get()?.rows ?? 0;
  const pages = Math.max(1, Math.ceil(total / PAGE));
  const page = Math.min(asking.page, pages - 1);
  const entries = db
    .select({
      ...{ player, assisted, summary },
      place: sql<number>`rank() over (order by ${rank}, ${tiebreak})`,
    })
    .from(sessions)
    .where(scope)
    .orderBy(asc(rank), asc(tiebreak), asc(sessions.endedAt))
    .limit(TABLE_PAGE)
    .offset(page * PAGE)
    .all()
    .map((row) => ({
      ...row,
      scoreless: isGivenUp(row.summary),
      summary: summaryOf(game, row.summary ?? GIVEN_UP.summary),
    }));
  return { entries, page, pages, total };
}
