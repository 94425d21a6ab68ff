import type { Setup } from '../../engine/rules.ts';
import { gameById, rulesFor } from '../seeds/setups.ts';
import { replay } from '../replay.ts';

// What a worker thread can be asked. Each export takes one argument, which must survive cloning.

export const open = ({ game, setup }: { game: string; setup: Setup }): unknown =>
  rulesFor(gameById(game), setup).start(setup);

export const advise = ({ game, state }: { game: string; state: unknown }): unknown =>
  gameById(game).extras.hints?.find(state);

export const stateAfter = (job: {
  game: string;
  edition: number;
  opening: unknown;
  moves: string[];
}): unknown => replay(rulesFor(gameById(job.game), job), job.opening, job.moves);
