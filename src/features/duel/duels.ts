import { asc, eq, or, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { duels } from '../../db/schema/duels.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Clock } from '../../sessions/clock.ts';
import { isBarred } from '../../sessions/records/bars.ts';
import { findSessions, type Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';

// Reading and writing stored duels.

export type Duel = typeof duels.$inferSelect;

export const SIDES = ['challenger', 'opponent'] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'challenger' ? 'opponent' : 'challenger');

export const sideOf = (duel: Duel, player: string): Side | undefined =>
  SIDES.find((side) => duel[side] === player);

export const winnerOf = ({ outcome }: Duel): Side | undefined =>
  SIDES.find((side) => side === outcome);

export const isOpen = ({ outcome, expiresAt }: Duel, now: number): boolean =>
  outcome === null && now < expiresAt;

/** While this holds, the duel is not decided, and its server is shown nothing of it. */
export const hasBarredPlayer = (db: Database, duel: Duel): boolean =>
  [duel.challenger, duel.opponent].some((id) => id !== null && isBarred(db, duel.guild, id));

export const findDuel = (db: Database, id: number): Duel | undefined =>
  db.select().from(duels).where(eq(duels.id, id)).get();

export function getDuel(db: Database, id: number): Duel {
  const duel = findDuel(db, id);
  if (!duel) throw userError('duel-gone');
  return duel;
}

/** Oldest first. */
export const duelsOf = (db: Database, player: string): Duel[] =>
  db
    .select()
    .from(duels)
    .where(or(eq(duels.challenger, player), eq(duels.opponent, player)))
    .orderBy(asc(duels.expiresAt))
    .all();

/** Each side's game, once that player has pressed Play. */
export function gamesOf(clock: Clock, duel: Duel): Record<Side, Session | undefined> {
  const games = findSessions(clock, eq(sessions.duel, duel.id));
  const of = (side: Side): Session | undefined => games.find(({ player }) => player === duel[side]);
  return { challenger: of('challenger'), opponent: of('opponent') };
}

/** Also marks the duel's message as out of date, so that the job edits it. */
export function changeDuel(db: Database, { id }: Duel, changes: Partial<Duel> = {}): void {
  db.update(duels)
    .set({ ...changes, unshown: sql`unshown + 1` })
    .where(eq(duels.id, id))
    .run();
}

export function setMessage(db: Database, id: number, message: Duel['message']): void {
  db.update(duels).set({ message }).where(eq(duels.id, id)).run();
}
