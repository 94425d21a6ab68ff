import { pieceAt, taintedCount, type Board } from '../rules/board.ts';
import { EMPTY, isSpirit, type Piece } from '../rules/pieces.ts';
import { after, fusionOf } from '../rules/steps.ts';

/** What a move leads to, read off the board that the rules make of it, spread and all. */
export interface Preview {
  from: number;
  to: number;
  /** The spirit that it fuses. */
  made?: Piece;
  /** The spread that follows the move destroys what it puts down. */
  lost: boolean;
  /** The cells that a trigger there would then purify. */
  purifies: number;
}

export function previewOf(board: Board, from: number, to: number): Preview {
  const next = after(board, { from, to });
  const piece = pieceAt(next, to);
  return {
    from,
    to,
    made: fusionOf(board, from, to)?.spirit,
    lost: piece === EMPTY,
    purifies: isSpirit(piece) ? taintedCount(next) - taintedCount(after(next, { from: to })) : 0,
  };
}
