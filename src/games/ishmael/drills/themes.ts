import { bestMove, ratingOf } from '../coach/solver.ts';
import { freshDeck } from '../rules/positions.ts';
import type { Move, Position } from '../rules/turn.ts';

export const THEMES = ['defend', 'ego', 'match', 'deck'] as const;
export type Theme = (typeof THEMES)[number];

/** What the choice between the best move and a wrong one is about. */
export function themeOf(position: Position, wrong: Move): Theme {
  const moves = [bestMove(position), wrong];
  if (moves.includes('ego')) return 'ego';
  // The move would have been right for someone who took the deck to be fresh.
  if (ratingOf({ ...position, deck: freshDeck(position.offer) }, wrong).correct) return 'deck';
  return moves.includes('defend') ? 'defend' : 'match';
}
