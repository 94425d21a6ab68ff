import { today } from '../../discord/audience.ts';
import { board } from '../../discord/board/board.ts';
import type { Context } from '../../discord/feature.ts';
import { privately, type Reply } from '../../discord/reply.ts';
import type { Game } from '../../engine/game.ts';
import { findDaily, isSpent } from '../../sessions/records/dailies.ts';
import { dueAtOn } from '../../sessions/records/days.ts';
import type { Session } from '../../sessions/session.ts';
import { allowStart, insertGame } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import { dealDaily } from './deal.ts';

/** Starts today's game, or brings back the one try that the player has at it. */
export async function startDaily(context: Context, game: Game): Promise<Reply> {
  const { services, player, guild, zone } = context;
  const day = today(context);
  const begun = (): Session | undefined => {
    if (isSpent(services.db, player.id, game.id, day)) throw userError('daily-spent');
    return findDaily(services, player.id, game.id, day);
  };
  const earlier = begun();
  if (earlier) return privately(board(context, earlier));

  allowStart(services, player);
  context.mayTakeLong('private');
  const setup = await dealDaily(services, game, day);
  const state = await services.openings.of({ player: player.id, lane: 'short' }, game, setup);
  const entry = { day, dueAt: dueAtOn(day, zone) };
  return services.writer.write(() => {
    // Asked again, because a second request may have come in while this one waited.
    const session =
      begun() ?? insertGame(services, { game, setup, player, guild, private: true, entry }, state);
    return privately(board(context, session));
  });
}
