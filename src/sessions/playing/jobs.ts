import type { Setup } from '../../core/rules.ts';
import type { Page } from '../../core/screen.ts';
import { gameById } from '../seeds/setups.ts';
import { replay } from './replay.ts';

// What a worker thread can be asked. Each export takes one argument, which must survive cloning.

export const open = ({ game, setup }: { game: string; setup: Setup }): unknown =>
  gameById(game).start(setup);

export const hint = ({ game, state }: { game: string; state: unknown }): Page | undefined =>
  gameById(game).hint?.(state);

export function viewAfter(job: {
  game: string;
  opening: unknown;
  moves: string[];
  hinted: boolean;
}): Page {
  const game = gameById(job.game);
  return game.view(replay(game, job.opening, job.moves), { ...PLAIN_VIEWING, hinted: job.hinted });
}
