import { and, eq, lte, or, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { duels } from '../../db/schema/duels.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Game } from '../../engine/game.ts';
import type { Clock } from '../../sessions/clock.ts';
import { findSessions, type Session } from '../../sessions/session.ts';

export type Duel = typeof duels.$inferSelect;
export const SIDES = ['challenger', 'opponent'] as const;
export type Side = (typeof SIDES)[number];

export const DUEL_HOURS = 48;

export const findDuel = (db: Database, id: number): Duel | undefined =>
  db.select().from(duels).where(eq(duels.id, id)).get();

export function changeDuel(db: Database, duel: Duel, changes: Partial<Duel>): void {
  db.update(duels).set(changes).where(eq(duels.id, duel.id)).run();
  Object.assign(duel, changes);
}

export const isOpen = ({ outcome, expiresAt }: Duel, now: number): boolean =>
  outcome === null && now < expiresAt;

/** Each side's game, once that player has pressed Play. */
export function sidesOf(clock: Clock, duel: Duel): Record<Side, Session | undefined> {
  const games = findSessions(clock, eq(sessions.duel, duel.id));
  const of = (side: Side): Session | undefined => games.find(({ player }) => player === duel[side]);
  return { challenger: of('challenger'), opponent: of('opponent') };
}

/** From the rows themselves, since the results are sealed until this has decided the duel. */
function outcomeOf(db: Database, duel: Duel, now: number): Duel['outcome'] {
  const { player, status, endedAt, rank, tiebreak } = sessions;
  const games = db
    .select({ player, status, endedAt, rank, tiebreak })
    .from(sessions)
    .where(eq(sessions.duel, duel.id))
    .all();
  type Played = (typeof games)[number];
  const [challenger, opponent] = SIDES.map((side) =>
    games.find((game) => game.player === duel[side]),
  );
  const expired = now >= duel.expiresAt;
  // Nobody loses a duel that they never took up.
  if (!challenger || !opponent) return expired ? 'lapsed' : null;

  const inTime = ({ endedAt }: Played): boolean => endedAt !== null && endedAt < duel.expiresAt;
  if (inTime(challenger) && inTime(opponent)) {
    const lead =
      Number(opponent.rank) - Number(challenger.rank) ||
      Number(opponent.tiebreak) - Number(challenger.tiebreak);
    return lead > 0 ? 'challenger' : lead < 0 ? 'opponent' : 'drawn';
  }
  if (!expired) return null;
  const finished = (game: Played): boolean => inTime(game) && game.status === 'ended';
  return finished(challenger) ? 'challenger' : finished(opponent) ? 'opponent' : 'lapsed';
}

/** Closes a duel whose games are over or whose time is up. */
export function settle({ db, now }: Clock, duel: Duel): void {
  const outcome = duel.outcome === null ? outcomeOf(db, duel, now()) : null;
  if (outcome) changeDuel(db, duel, { outcome });
}

/** For what happens away from the card, which must then be edited. */
export function noteDuelChange(services: Clock, id: number): void {
  const duel = findDuel(services.db, id);
  if (duel?.outcome !== null) return;
  settle(services, duel);
  changeDuel(services.db, duel, { unshown: duel.unshown + 1 });
}

export const expiredDuels = ({ db, now }: Clock): Duel[] =>
  db
    .select()
    .from(duels)
    .where(and(sql`outcome is null`, lte(duels.expiresAt, now())))
    .all();

export const duelsToShow = (db: Database): Duel[] =>
  db
    .select()
    .from(duels)
    .where(sql`unshown > 0`)
    .all();

/** Unless it has changed again since it was read. */
export function markShown(db: Database, { id, unshown }: Duel): void {
  db.update(duels)
    .set({ unshown: 0 })
    .where(and(eq(duels.id, id), eq(duels.unshown, unshown)))
    .run();
}

export const duelsOf = (db: Database, player: string): Duel[] =>
  db
    .select()
    .from(duels)
    .where(or(eq(duels.challenger, player), eq(duels.opponent, player)))
    .all();

export interface Rivalry {
  rival: string;
  won: number;
  lost: number;
  drawn: number;
}

/** A player's head-to-head records, the most fought first. */
export function rivalriesOf(db: Database, player: string, game?: Game): Rivalry[] {
  const byRival = new Map<string, Rivalry>();
  for (const duel of duelsOf(db, player)) {
    const [own, other]: [Side, Side] =
      duel.challenger === player ? ['challenger', 'opponent'] : ['opponent', 'challenger'];
    const rival = duel[other];
    const result =
      duel.outcome === own
        ? 'won'
        : duel.outcome === other
          ? 'lost'
          : duel.outcome === 'drawn' && 'drawn';
    if (!result || rival === null || (game && duel.game !== game.id)) continue;
    const record = byRival.get(rival) ?? { rival, won: 0, lost: 0, drawn: 0 };
    record[result]++;
    byRival.set(rival, record);
  }
  const fought = ({ won, lost, drawn }: Rivalry): number => won + lost + drawn;
  return [...byRival.values()].sort((a, b) => fought(b) - fought(a));
}
