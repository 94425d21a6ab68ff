import type { Clock } from './clock.ts';
import { findSession, type Session } from './session.ts';
import { userError } from './user-error.ts';

export interface Viewer {
  player: { id: string };
  /** Null in a DM. */
  guild: string | null;
  /** Whether the message in front of them really has a button for that game. */
  isShown(session: number): boolean;
}

/**
 * A game is seen by its player, by its server if it was played in public, and by whoever the bot
 * has shown a board or card of it. Ids can be guessed, so knowing one proves nothing.
 */
export const maySee = (
  viewer: Viewer,
  { id, player, guild, private: isPrivate }: Session,
): boolean =>
  player === viewer.player.id ||
  (!isPrivate && guild !== null && guild === viewer.guild) ||
  viewer.isShown(id);

/** A game that is hidden is answered for exactly as one that does not exist. */
export function findVisible(clock: Clock, viewer: Viewer, id: number): Session | undefined {
  const session = findSession(clock, id);
  return session && maySee(viewer, session) ? session : undefined;
}

export function getVisible(clock: Clock, viewer: Viewer, id: number): Session {
  const session = findVisible(clock, viewer, id);
  if (!session) throw userError('game-gone');
  return session;
}
