import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import type { Services } from '../services.ts';
import { setupOf } from '../session.ts';

/** A game's state after some of its moves. In a worker, because a late step of a long run replays hundreds. */
export async function stateAfter(
  { openings, workers }: Services,
  player: string,
  game: Game,
  played: Setup,
  moves: string[],
): Promise<unknown> {
  const asker = { player, lane: 'short' } as const;
  const opening = await openings.of(asker, game, setupOf(played));
  return workers.run(asker, 'stateAfter', {
    game: game.id,
    edition: played.edition,
    opening,
    moves,
  });
}
