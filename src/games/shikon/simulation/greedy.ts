import { beside, pieceAt, taintIn, type Board } from '../rules/board.ts';
import { isSoul, isSpirit, kindOf, levelOf, LOVE } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { after, fateOf, legalSteps, type Step } from '../rules/steps.ts';

/**
 * How good a board looks at a glance: little aura, spirits in hand and aimed at it, and souls kept
 * and side by side. A spirit is worth less than what it does, so that it gets triggered.
 */
function looks(board: Board): number {
  const fate = fateOf(board);
  if (fate) return fate === 'purified' ? Infinity : -Infinity;
  let score = -20 * taintIn(board);
  for (const cell of board.shape.cells) {
    const piece = pieceAt(board, cell);
    if (isSoul(piece)) {
      const company = beside(board, cell).map((next) => pieceAt(board, next));
      score += company.includes(piece) ? 1.5 : company.some(isSoul) ? 1.2 : 1;
    } else if (isSpirit(piece) && kindOf(piece) !== LOVE) {
      score += 4 + 2 * levelOf(piece) + 10 * taintIn(board, areaOf(board, piece, cell));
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
