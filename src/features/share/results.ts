import { and, asc, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { standings } from '../../db/schema/records.ts';
import { IS_RANKED, sessions } from '../../db/schema/sessions.ts';
import { msg } from '../../i18n/translator.ts';
import { isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { rankedTable, TABLE_PAGE, type Asking, type Table } from '../../sessions/records/tables.ts';
import { makeCode } from '../../sessions/seeds/codes.ts';
import type { Subject } from './subject.ts';

const IS_NOT_STRUCK = sql`not exists (select 1 from ${standings} as struck
  where (struck.player, struck.guild, struck.game, struck.period)
    = (${sessions.player}, ${sessions.guild}, ${sessions.game}, ${sessions.day})
  and struck.dailies = 0)`;

/** A sealed code is not known outside the database, so it is taken from the card's game there. */
function isSameGame({ id, game, setup, session, day }: Subject): SQL | undefined {
  if (setup) return eq(sessions.code, makeCode(game, setup));
  if (session) return eq(sessions.code, sql`(select code from sessions where id = ${id})`);
  return and(eq(sessions.game, game.id), eq(sessions.day, day ?? ''));
}

/**
 * First tries at a card's code in the asker's server, or in a DM the asker's own. A private game
 * counts once its player has shared it, and a daily always, since the leaderboard shows it anyway.
 */
export function firstTries(db: Database, subject: Subject, asking: Asking): Table {
  const { id, game } = subject;
  const { player, rank, tiebreak, assisted, summary } = sessions;
  const here =
    asking.guild === null
      ? and(eq(player, asking.player), eq(sessions.game, game.id))
      : eq(sessions.guild, asking.guild);
  const inView = or(
    eq(sessions.private, false),
    eq(sessions.shared, true),
    isNotNull(sessions.day),
  );
  const listed = and(
    // The card's own game is listed wherever it was played.
    or(and(here, isSameGame(subject), IS_RANKED, inView), and(eq(sessions.id, id), IS_RANKED)),
    IS_NOT_STRUCK,
  );
  return rankedTable(db, sessions, listed, asking, (where, offset) =>
    db
      .select({ player, rank, tiebreak, assisted, summary })
      .from(sessions)
      .where(where)
      .orderBy(asc(rank), asc(tiebreak), asc(sessions.endedAt), asc(sessions.id))
      .limit(TABLE_PAGE)
      .offset(offset)
      .all()
      .map((row) => ({
        ...row,
        scoreless: isGivenUp(row.summary),
        summary: summaryOf(game, row.summary ?? msg('result-unreadable')),
      })),
  );
}
