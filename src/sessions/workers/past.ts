import { movesOf, secretSetupOf } from '../load.ts';
import { gameById } from '../seeds/setups.ts';
import type { Services } from '../services.ts';
import type { Session } from '../session.ts';
import type { Log } from './tasks.ts';
import type { Asker } from './worker-pool.ts';

// In a worker, because a long run has hundreds of moves to replay.

async function logOf({ db, openings }: Services, asker: Asker, session: Session): Promise<Log> {
  const { game, edition } = session;
  const moves = movesOf(db, session);
  const opening = await openings.of(asker, gameById(game), secretSetupOf(db, session));
  return { game, edition, opening, moves };
}

/** A game's state after `count` of its moves, and one move earlier. */
export async function statesAt(
  services: Services,
  player: string,
  session: Session,
  count: number,
): Promise<{ state: unknown; before?: unknown }> {
  const asker = { player, lane: 'short' } as const;
  const log = await logOf(services, asker, session);
  return services.workers.run(asker, 'lastStates', { ...log, moves: log.moves.slice(0, count) });
}

/** What `Extras.story` makes of a game's log. */
export async function storyOf(
  services: Services,
  player: string,
  session: Session,
): Promise<unknown> {
  if (!gameById(session.game).extras.story) return undefined;
  const asker = { player, lane: 'short' } as const;
  return services.workers.run(asker, 'story', await logOf(services, asker, session));
}
