import { CLEAN, groundAt, movesToSpread, pieceAt, TAINTED, type Board } from './board.ts';
import { effectsOf } from './effects.ts';
import { EMPTY, type Piece } from './pieces.ts';
import { fusionOf, type Step } from './steps.ts';

/** A step, with the piece that it moves or triggers. */
export interface PieceStep extends Step {
  piece: Piece;
}

export type News =
  | { type: 'restarted' }
  | { type: 'undone'; order: PieceStep }
  | { type: 'moved'; piece: Piece; from: number; to: number }
  | { type: 'fused'; piece: Piece; from: number; to: number; souls: number; spirit: Piece }
  | { type: 'spread'; taken: number; faded: number; lost: Piece[] }
  | {
      type: 'triggered';
      piece: Piece;
      from: number;
      purified: number;
      warded: number;
      destroyed: Piece[];
      raised: Piece[];
      spawned: Piece[];
    };

export const withPiece = (board: Board, step: Step): PieceStep => ({
  ...step,
  piece: pieceAt(board, step.from),
});

function triggerNews(board: Board, from: number): News {
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, from);
  const on = (source: Board, cells: number[]): Piece[] =>
    cells.map((cell) => pieceAt(source, cell));
  return {
    type: 'triggered',
    piece: pieceAt(board, from),
    from,
    purified: purified.length,
    warded: warded.length,
    destroyed: on(board, destroyed),
    raised: on(next, raised),
    spawned: on(next, spawned),
  };
}

function spreadNews(board: Board, next: Board, pieceOn: (cell: number) => Piece): News {
  const changed = board.shape.cells.filter(
    (cell) => groundAt(next, cell) !== groundAt(board, cell),
  );
  const taken = changed.filter((cell) => groundAt(next, cell) === TAINTED);
  return {
    type: 'spread',
    taken: taken.length,
    faded: changed.filter((cell) => groundAt(next, cell) === CLEAN).length,
    lost: taken.map(pieceOn).filter((piece) => piece !== EMPTY),
  };
}

/** What a step did. */
export function newsOf(board: Board, { from, to }: Step, next: Board): News[] {
  if (to === undefined) return [triggerNews(board, from)];
  const piece = pieceAt(board, from);
  const fusion = fusionOf(board, from, to);
  const move: News = fusion
    ? { type: 'fused', piece, from, to, souls: fusion.souls.length, spirit: fusion.spirit }
    : { type: 'moved', piece, from, to };
  if (movesToSpread(board) > 1) return [move];

  const pieceBeforeSpread = (cell: number): Piece => {
    if (cell === to) return fusion?.spirit ?? piece;
    return cell === from || fusion?.souls.includes(cell) ? EMPTY : pieceAt(board, cell);
  };
  return [move, spreadNews(board, next, pieceBeforeSpread)];
}
