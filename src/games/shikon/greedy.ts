import { beside, pieceAt, taintIn, type Board } from './board.ts';
import { isSoul, isSpirit, levelOf } from './pieces.ts';
import { after, fateOf, legalSteps, type Step } from './rules.ts';
import { areaOf } from './spirits.ts';

/**
 * How good a board looks at a glance: little aura, spirits in hand and aimed at it, and souls kept
 * and paired. A spirit's aim is worth less than the purifying itself, so aimed spirits get used.
 */
function looks(board: Board): number {
  const fate = fateOf(board);
  if (fate) return fate === 'purified' ? Infinity : -Infinity;
  let score = -10 * taintIn(board);
  for (const cell of board.shape.cells) {
    const piece = pieceAt(board, cell);
    if (isSpirit(piece)) {
      score += 4 + 3 * levelOf(piece) + 5 * taintIn(board, areaOf(board, piece, cell));
    } else if (isSoul(piece)) {
      score += beside(board, cell).some((next) => pieceAt(board, next) === piece) ? 1.5 : 1;
    }
  }
  return score;
}

/** The single action that leaves the best-looking board. */
export function greedyStep(board: Board): Step | undefined {
  let best: { step: Step; score: number } | undefined;
  for (const step of legalSteps(board)) {
    const score = looks(after(board, step));
    if (!best || score > best.score) best = { step, score };
  }
  return best?.step;
}
