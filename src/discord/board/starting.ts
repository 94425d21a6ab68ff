import { isBarred } from '../../sessions/records/bars.ts';
import type { Coded } from '../../sessions/seeds/codes.ts';
import type { Session } from '../../sessions/session.ts';
import { allowStart, startGame } from '../../sessions/start.ts';
import type { Context } from '../feature.ts';
import type { Place, Reply } from '../reply.ts';
import { board } from './board.ts';

/** A barred member's games are private. Otherwise it is as asked, or else as the server chose. */
export function placeFor({ services, guild, player, server }: Context, isPrivate?: unknown): Place {
  const barred = isBarred(services.db, guild, player.id);
  return barred || (isPrivate ?? server?.private) === true ? 'private' : 'public';
}

/** A friend's challenge, under other options, is no longer that challenge. */
const isRecoded = (before: Session | undefined, now: Session): boolean =>
  before?.status === 'live' &&
  before.setup?.seed === now.setup?.seed &&
  before.setup?.code !== now.setup?.code;

/** Starts a casual game. `read` waits for the throttle, since reading a crafted paste is costly. */
export function startCasual(
  context: Context,
  read: () => Coded,
  to: Place,
  replaces?: Session,
): Promise<Reply> {
  const { services, player, guild } = context;
  allowStart(services, player);
  const isPrivate = replaces?.private ?? (to === 'private' || context.forcedPrivate);
  const start = { ...read(), player, guild, replaces, private: isPrivate };
  context.mayTakeLong(to);
  return startGame(services, start, (session) => ({
    to,
    message: board(context, session, { switched: isRecoded(replaces, session) }),
  }));
}
