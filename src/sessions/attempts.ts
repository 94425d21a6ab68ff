import { and, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { statement, type Database } from '../db/database.ts';
import { sessions } from '../db/schema/sessions.ts';
import { changeSession, type Session } from './session.ts';

const other = alias(sessions, 'other');

const firstAttemptAtItsCode = statement((db) =>
  db
    .select({ id: other.id })
    .from(sessions)
    .innerJoin(
      other,
      and(
        eq(other.player, sessions.player),
        eq(other.game, sessions.game),
        eq(other.code, sessions.code),
      ),
    )
    .where(and(eq(sessions.id, sql.placeholder('id')), eq(other.firstAttempt, true)))
    .prepare(),
);

/** An attempt begins with its first move, so a board that was only posted uses up nothing. */
export const isFirstAttempt = (db: Database, { id, firstAttempt, revision }: Session): boolean =>
  firstAttempt || (revision === 0 && firstAttemptAtItsCode(db).get({ id }) === undefined);

export function claimFirstAttempt(db: Database, session: Session): void {
  if (session.firstAttempt || session.mode.shared || !isFirstAttempt(db, session)) return;
  changeSession(db, session.id, { firstAttempt: true });
}
