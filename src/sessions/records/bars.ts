import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { statement, type Database } from '../../db/database.ts';
import { bars } from '../../db/schema/moderation.ts';
import { userError } from '../user-error.ts';

const findBar = statement((db) =>
  db
    .select()
    .from(bars)
    .where(
      and(eq(bars.guild, sql.placeholder('guild')), eq(bars.player, sql.placeholder('player'))),
    )
    .prepare(),
);

export const isBarred = (db: Database, guild: string | null, player: string): boolean =>
  guild !== null && findBar(db).get({ guild, player }) !== undefined;

/** Before a member joins a duel, a cup or a vote, or has the bot post anything in the server. */
export function refuseBarred(db: Database, guild: string | null, player: string): void {
  if (isBarred(db, guild, player)) throw userError('barred');
}

/** A condition for a query that ranks or counts a server's members. */
export const notBarred = (guild: string, player: SQLWrapper): SQL =>
  sql`${player} not in (select ${bars.player} from ${bars} where ${bars.guild} = ${guild})`;
