import { beside, pieceAt, taintedCount, type Board } from '../rules/board.ts';
import { isSoul, isSpirit, kindOf, levelOf, LOVE } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { after, outcomeOf, legalSteps, type Step } from '../rules/steps.ts';

/**
 * How good a board looks at a glance: little aura, spirits in hand and aimed at it, and souls kept
 * and side by side. A spirit is worth less than what it does, so that it gets triggered.
 */
function evaluate(board: Board): number {
  const outcome = outcomeOf(board);
  if (outcome) return outcome === 'purified' ? Infinity : -Infinity;
  let score = -20 * taintedCount(board);
  for (const cell of board.shape.cells) {
    const piece = pieceAt(board, cell);
    if (isSoul(piece)) {
      const neighbours = beside(board, cell).map((next) => pieceAt(board, next));
      score += neighbours.includes(piece) ? 1.5 : neighbours.some(isSoul) ? 1.2 : 1;
    } else if (isSpirit(piece) && kindOf(piece) !== LOVE) {
      score += 4 + 2 * levelOf(piece) + 10 * taintedCount(board, areaOf(board, piece, cell));
    }
  }
  return score;
}

/** The single action that leaves the best-looking board. */
export function greedyStep(board: Board): Step | undefined {
  let best: { step: Step; score: number } | undefined;
  for (const step of legalSteps(board)) {
    const score = evaluate(after(board, step));
    if (!best || score > best.score) best = { step, score };
  }
  return best?.step;
}
