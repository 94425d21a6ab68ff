import type { Battle } from '../rules/battle.ts';
import { bestMove } from '../coach/solver.ts';
import { unpack } from '../rules/positions.ts';
import { resolve, type Move, type Position } from '../rules/turn.ts';

export type Kind = 'defend' | 'ego' | 's3' | 'streak' | 'cards';

export interface Drill {
  /** Names this draw in its buttons, so that no other message can answer it. */
  ticket: string;
  /** Packed. */
  position: string;
  /** It is one of the player's past mistakes. */
  revisit: boolean;
  answer?: Move;
}

export interface Notebook {
  streak: number;
  longest: number;
  /** Packed positions that were played wrong and not yet right, next first. */
  due: string[];
  /** Up with a miss and down with a right answer, so it follows present form. */
  misses: Record<Kind, number>;
  drill?: Drill;
}

export const MOST_DUE = 40;
const MOST_MISSES = 8;

export const BLANK_NOTEBOOK: Notebook = {
  streak: 0,
  longest: 0,
  due: [],
  misses: { defend: 0, ego: 0, s3: 0, streak: 0, cards: 0 },
};

/** What the choice between the best move and a wrong one is about. */
export function kindOf(position: Position, wrong: Move): Kind {
  const moves = [bestMove(position), wrong];
  const turns = moves.map((move) => resolve(position, move));
  const keepable = position.streak && position.count > 1;
  if (keepable && turns.filter(({ matched }) => matched).length === 1) return 'streak';
  if (moves.includes('ego')) return 'ego';
  if (turns.some(({ used, matched }) => used === 'S3' && !matched)) return 's3';
  return moves.includes('defend') ? 'defend' : 'cards';
}

export function tallied(misses: Notebook['misses'], kind: Kind, by: 1 | -1): Notebook['misses'] {
  return { ...misses, [kind]: Math.min(MOST_MISSES, Math.max(0, misses[kind] + by)) };
}

export function noteEnded(notebook: Notebook, { mistakes }: Battle): Notebook {
  const due = new Set([...mistakes.map(({ position }) => position), ...notebook.due]);
  return {
    ...notebook,
    due: [...due].slice(0, MOST_DUE),
    misses: mistakes.reduce(
      (misses, { position, move }) => tallied(misses, kindOf(unpack(position), move), 1),
      notebook.misses,
    ),
  };
}
