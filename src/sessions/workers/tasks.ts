import type { Setup } from '../../engine/rules.ts';
import { replay } from '../replay.ts';
import { gameById, rulesFor } from '../seeds/setups.ts';

// What a worker thread can be asked. Each export takes one argument, which must survive cloning.

export const open = ({ game, setup }: { game: string; setup: Setup }): unknown =>
  rulesFor(gameById(game), setup).start(setup);

export const advise = ({ game, state }: { game: string; state: unknown }): unknown =>
  gameById(game).extras.hints?.find(state);

export interface Log {
  game: string;
  edition: number;
  opening: unknown;
  moves: string[];
}

export function lastStates(log: Log): { state: unknown; before?: unknown } {
  const { opening, moves } = log;
  if (moves.length === 0) return { state: opening };
  const rules = rulesFor(gameById(log.game), log);
  const before = replay(rules, opening, moves.slice(0, -1));
  return { state: replay(rules, before, moves.slice(-1)), before };
}

export const story = ({ game, opening, moves }: Log): unknown =>
  gameById(game).extras.story?.(opening, moves);
