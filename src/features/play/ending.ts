import { board } from '../../discord/board/board.ts';
import type { Context } from '../../discord/feature.ts';
import { screensOf } from '../../discord/handlers.ts';
import type { Message } from '../../discord/render.ts';
import { getSession, type Session } from '../../sessions/session.ts';

/** Tells the game's mode that it has ended. That may close a contest, so the game is then read again. */
export function endingOf(context: Context, session: Session): Message {
  screensOf(context, session.mode)?.afterEnding?.(context, session);
  return board(context, getSession(context.services, session.id));
}
