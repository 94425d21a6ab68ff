import { eq } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Clock } from '../../sessions/clock.ts';
import { storedName } from '../../sessions/records/players.ts';
import type { Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import {
  changeDuel,
  gamesOf,
  getDuel,
  hasBarredPlayer,
  sideOf,
  SIDES,
  type Duel,
  type Side,
} from './duels.ts';

// How a duel ends. These run inside a Writer's transaction.

type Outcome = NonNullable<Duel['outcome']>;

export const endedInTime = ({ expiresAt }: Duel, { endedAt }: Pick<Session, 'endedAt'>): boolean =>
  endedAt !== null && endedAt < expiresAt;

/** Forgets an opponent who was named and has never used the bot. */
export function close(db: Database, duel: Duel, outcome: Outcome): void {
  const isPlayer = duel.opponent !== null && storedName(db, duel.opponent, null) !== undefined;
  changeDuel(db, duel, { outcome, opponent: isPlayer ? duel.opponent : null });
}

/** From the rows themselves, since the results are sealed until this has decided the duel. */
function outcomeOf({ db, now }: Clock, duel: Duel): Outcome | undefined {
  const { player, status, endedAt, rank, tiebreak } = sessions;
  const games = db
    .select({ player, status, endedAt, rank, tiebreak })
    .from(sessions)
    .where(eq(sessions.duel, duel.id))
    .all();
  const [challenger, opponent] = SIDES.map((side) =>
    games.find((game) => game.player === duel[side]),
  );
  const expired = now() >= duel.expiresAt;
  // Nobody loses a duel that they never took up, or that a bar has put on hold.
  if (!challenger || !opponent || hasBarredPlayer(db, duel)) return expired ? 'lapsed' : undefined;

  if (endedInTime(duel, challenger) && endedInTime(duel, opponent)) {
    const lead =
      Number(opponent.rank) - Number(challenger.rank) ||
      Number(opponent.tiebreak) - Number(challenger.tiebreak);
    return lead > 0 ? 'challenger' : lead < 0 ? 'opponent' : 'drawn';
  }
  if (!expired) return undefined;
  const finished = (game: typeof challenger): boolean =>
    endedInTime(duel, game) && game.status === 'ended';
  return finished(challenger) ? 'challenger' : finished(opponent) ? 'opponent' : 'lapsed';
}

/** Closes the duel if its games are over or its time is up, and gives it as it then is. */
export function settle(clock: Clock, id: number): Duel {
  const duel = getDuel(clock.db, id);
  const outcome = duel.outcome === null && outcomeOf(clock, duel);
  if (!outcome) return duel;
  close(clock.db, duel, outcome);
  return getDuel(clock.db, id);
}

export const backedOut = (side: Side): Outcome => (side === 'opponent' ? 'declined' : 'withdrawn');

/** Why that side can no longer call the duel off, if it cannot. */
export function whyBound(games: Record<Side, Session | undefined>, side: Side): string | undefined {
  if (games[side] && games[side].revision > 0) return 'duel-moved';
  return games.challenger && games.opponent ? 'duel-begun' : undefined;
}

export function callOff(clock: Clock, duel: Duel, player: string): void {
  if (duel.outcome !== null) return;
  const side = sideOf(duel, player);
  if (!side) throw userError('duel-not-yours');
  const why = whyBound(gamesOf(clock, duel), side);
  if (why) throw userError(why);
  close(clock.db, duel, backedOut(side));
}
