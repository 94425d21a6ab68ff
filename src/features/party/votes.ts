import { and, asc, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { voters } from '../../db/schema/parties.ts';
import { at } from '../../engine/lists.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import { giveUp, playMoves, tryMoves } from '../../sessions/move.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { shownName } from '../../sessions/records/players.ts';
import type { Services } from '../../sessions/services.ts';
import type { Session } from '../../sessions/session.ts';
import { UserError } from '../../sessions/user-error.ts';

export const MOST_VOTES = 20;
/** A vote to end the party. No game's move has this form. */
export const ENDING = '!end';

const onPosition = ({ id, revision }: Session): SQL | undefined =>
  and(eq(voters.session, id), eq(voters.revision, revision));

const votesOn = (db: Database, session: Session): (typeof voters.$inferSelect)[] =>
  db.select().from(voters).where(onPosition(session)).orderBy(asc(voters.turn)).all();

export interface Backing {
  move: string;
  votes: number;
}

/** The votes on the position as it stands, most first. Of two that tie, the one that was proposed earlier leads. */
export function tallyOf(db: Database, session: Session): Backing[] {
  const counts = new Map<string, number>();
  for (const { move } of votesOn(db, session)) counts.set(move, (counts.get(move) ?? 0) + 1);
  return [...counts].map(([move, votes]) => ({ move, votes })).sort((a, b) => b.votes - a.votes);
}

export const leaderOf = (tally: Backing[]): string | undefined =>
  tally.find(({ move }) => move !== ENDING)?.move;

/** Nobody ends a party alone by voting. */
export const votesNeeded = (session: Session, move: string): number =>
  Math.max(session.votesNeeded ?? 1, move === ENDING ? 2 : 1);

// The rest run inside a Writer's transaction.

/** Plays a move, and credits everyone who voted on its position. */
export function carry(services: Services, loaded: LoadedGame, move: string): void {
  const { session, game, state } = loaded;
  for (const { player, move: voted } of votesOn(services.db, session)) {
    if (voted === ENDING) continue;
    services.db
      .update(voters)
      .set({
        counted: sql`counted + 1`,
        cost: sql`cost + ${game.extras.costOf?.(state, voted) ?? 0}`,
      })
      .where(and(eq(voters.session, session.id), eq(voters.player, player)))
      .run();
  }
  const moved = playMoves(services, loaded, move);
  if (!moved.ok) throw new UserError(moved.reason);
}

export function vote(services: Services, loaded: LoadedGame, player: string, move: string): void {
  const { db } = services;
  const { session } = loaded;
  const tried = move === ENDING ? undefined : tryMoves(loaded, move);
  if (tried && !tried.ok) throw new UserError(tried.reason);

  const cast = {
    revision: session.revision,
    move,
    turn: (votesOn(db, session).at(-1)?.turn ?? 0) + 1,
  };
  db.insert(voters)
    .values({ session: session.id, player, ...cast })
    .onConflictDoUpdate({ target: [voters.session, voters.player], set: cast })
    .run();
  // A crowd has shown them this game, so their own try at it is no longer unaided.
  noteAssistance(db, player, session);

  const votes = tallyOf(db, session).find((backing) => backing.move === move)?.votes ?? 0;
  if (votes < votesNeeded(session, move)) return;
  if (move === ENDING) giveUp(services, session);
  else carry(services, loaded, move);
}

export interface Voter {
  player: string;
  name: string;
  counted: number;
  cost: number;
}

/** Those with a vote that counted, the keenest first. */
export const votersOf = (db: Database, { id, guild }: Session): Voter[] =>
  db
    .select({
      player: voters.player,
      name: shownName(sql`${voters}.player`, sql`${guild}`),
      counted: voters.counted,
      cost: voters.cost,
    })
    .from(voters)
    .where(and(eq(voters.session, id), gt(voters.counted, 0)))
    .orderBy(desc(voters.counted), asc(voters.player))
    .all();

/** The least lost a vote. One lucky vote is not enough: it takes half as many as the keenest cast. */
export function bestVoters(members: Voter[]): Voter[] {
  const lossOf = ({ cost, counted }: Voter): number => Math.round((1e6 * cost) / counted);
  const regulars = members.filter(({ counted }) => 2 * counted >= at(members, 0).counted);
  const least = Math.min(...regulars.map(lossOf));
  return regulars.filter((member) => lossOf(member) === least);
}
