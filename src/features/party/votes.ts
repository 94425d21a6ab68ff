import { and, asc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { voters } from '../../db/schema/parties.ts';
import type { Clock } from '../../sessions/clock.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import { giveUp, playMoves, tryMoves } from '../../sessions/move.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { notBarred } from '../../sessions/records/bars.ts';
import type { Session } from '../../sessions/session.ts';
import { userError, UserError } from '../../sessions/user-error.ts';

// Counting and casting a party's votes. What writes runs inside a Writer's transaction.

/** A vote to end the party. No game's move has this form. */
export const ENDING = '!end';

/** A member who is barred after voting loses that vote too. */
export const votersIn = ({ id, guild }: Session): SQL | undefined =>
  and(eq(voters.session, id), guild === null ? undefined : notBarred(guild, voters.player));

const oneVoter = ({ id }: Session, player: string): SQL | undefined =>
  and(eq(voters.session, id), eq(voters.player, player));

/** Those on the position as it stands, the earliest first. */
const votesOn = (
  db: Database,
  session: Session,
): { player: string; move: string; turn: number }[] =>
  db
    .select({ player: voters.player, move: sql<string>`${voters.move}`, turn: voters.turn })
    .from(voters)
    .where(and(votersIn(session), eq(voters.revision, session.revision), isNotNull(voters.move)))
    .orderBy(asc(voters.turn))
    .all();

/** What the player voted for at that revision, if that is their latest vote. */
export const voteOf = (
  db: Database,
  session: Session,
  player: string,
  revision = session.revision,
): string | undefined =>
  db
    .select({ move: voters.move })
    .from(voters)
    .where(and(oneVoter(session, player), eq(voters.revision, revision)))
    .get()?.move ?? undefined;

export interface Backing {
  move: string;
  votes: number;
}

/** The most votes first. Of two moves that tie, the one with the earlier vote leads. */
export function tallyOf(db: Database, session: Session): Backing[] {
  const counts = new Map<string, number>();
  for (const { move } of votesOn(db, session)) counts.set(move, (counts.get(move) ?? 0) + 1);
  return [...counts].map(([move, votes]) => ({ move, votes })).sort((a, b) => b.votes - a.votes);
}

export const leadingMove = (tally: Backing[]): string | undefined =>
  tally.find(({ move }) => move !== ENDING)?.move;

/** Nobody ends a party alone by voting. */
export const votesNeeded = (session: Session, move?: string): number =>
  Math.max(session.votesNeeded ?? 1, move === ENDING ? 2 : 1);

/** Plays a move, and credits everyone who voted for one on its position. */
export function playForAll(clock: Clock, loaded: LoadedGame, move: string): void {
  const { db } = clock;
  const { session, game, state } = loaded;
  for (const { player, move: voted } of votesOn(db, session)) {
    if (voted === ENDING) continue;
    const cost = game.extras.costOf?.(state, voted) ?? 0;
    db.update(voters)
      .set({ counted: sql`counted + 1`, cost: sql`cost + ${cost}` })
      .where(oneVoter(session, player))
      .run();
  }
  const played = playMoves(clock, loaded, move);
  if (!played.ok) throw new UserError(played.reason);
}

/** Replaces the player's vote. The same vote again keeps its place, which is what breaks a tie. */
export function vote(clock: Clock, loaded: LoadedGame, player: string, move: string): void {
  const { db } = clock;
  const { session } = loaded;
  if (voteOf(db, session, player) === move) return;
  const tried = move === ENDING ? undefined : tryMoves(loaded, move);
  if (tried && !tried.ok) throw new UserError(tried.reason);

  const turn = (votesOn(db, session).at(-1)?.turn ?? 0) + 1;
  const cast = { revision: session.revision, move, turn };
  db.insert(voters)
    .values({ session: session.id, player, ...cast })
    .onConflictDoUpdate({ target: [voters.session, voters.player], set: cast })
    .run();
  // A crowd has shown them this game, so their own try at it is no longer unaided.
  noteAssistance(db, player, session);

  const votes = votesOn(db, session).filter((each) => each.move === move).length;
  if (votes < votesNeeded(session, move)) return;
  if (move === ENDING) giveUp(clock, session);
  else playForAll(clock, loaded, move);
}

export function withdraw(db: Database, session: Session, player: string): void {
  if (voteOf(db, session, player) === undefined) throw userError('party-no-vote');
  db.update(voters).set({ move: null }).where(oneVoter(session, player)).run();
}
