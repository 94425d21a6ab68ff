import { beside, CLEAN, TAINTED, taintedCount, type Board } from '../rules/board.ts';
import {
  countIn,
  COURAGE,
  EMPTY,
  FRIENDSHIP,
  HARMONY,
  isSoul,
  kindOf,
  levelOf,
  LOVE,
  countsOf,
  WISDOM,
  type Kind,
} from '../rules/pieces.ts';

// Rough weights will do: the beam's width and variety matter far more.
const WORTH: Record<Kind, { soul: number; spirit: number; level: number }> = {
  [COURAGE]: { soul: 0.5, spirit: 6, level: 7 },
  [FRIENDSHIP]: { soul: 0.4, spirit: 5.5, level: 1.2 },
  [LOVE]: { soul: 0.3, spirit: 0.6, level: 1 },
  [WISDOM]: { soul: 0.2, spirit: 0.7, level: 1.4 },
  [HARMONY]: { soul: 0, spirit: 7.5, level: 5.5 },
};
const BONUS = {
  aim: 0.1,
  besideOwnKind: 0.2,
  besideOther: 0.07,
  oneOfEach: 2,
  threeThatPurify: 0.8,
};
const PENALTY = { patch: 3.5, cell: 0.5, span: 0.9, threat: 0.1, threatenedPiece: 0.25 };

/** Rewards spirits that are near the aura, and souls that are close to fusing. */
function pieceValue(board: Board): number {
  const { pieces } = board;
  let score = 0;
  let souls = 0;
  for (let cell = 0; cell < pieces.length; cell++) {
    const piece = pieces[cell] ?? EMPTY;
    if (piece === EMPTY) continue;
    const worth = WORTH[kindOf(piece)];
    if (!isSoul(piece)) {
      score += worth.spirit + worth.level * (levelOf(piece) - 1);
      const around = board.shape.squares[Math.min(5, levelOf(piece) + 1)]?.[cell];
      score += BONUS.aim * taintedCount(board, around);
      continue;
    }
    score += worth.soul;
    souls += countsOf(piece);
    for (const next of beside(board, cell)) {
      const other = pieces[next] ?? EMPTY;
      if (isSoul(other)) score += other === piece ? BONUS.besideOwnKind : BONUS.besideOther;
    }
  }
  const courage = countIn(souls, COURAGE);
  const friendship = countIn(souls, FRIENDSHIP);
  const sets = Math.min(courage, friendship, countIn(souls, LOVE), countIn(souls, WISDOM));
  const threes = Math.floor(courage / 3) + Math.floor(friendship / 3);
  return score + BONUS.oneOfEach * sets + BONUS.threeThatPurify * threes;
}

/** Grows with the number of patches of aura, their size and width, and what they will take next. */
function auraPenalty(board: Board): number {
  const { width } = board.shape;
  const unseen = board.ground.slice();
  let score = 0;
  for (let top = unseen.indexOf(TAINTED); top >= 0; top = unseen.indexOf(TAINTED, top)) {
    const patch = [top];
    unseen[top] = CLEAN + 1;
    let left = width;
    let right = 0;
    let bottom = top;
    for (const cell of patch) {
      left = Math.min(left, cell % width);
      right = Math.max(right, cell % width);
      bottom = Math.max(bottom, cell);
      for (const next of beside(board, cell)) {
        if (unseen[next] === TAINTED) patch.push(next);
        else if (unseen[next] === CLEAN) {
          score += PENALTY.threat + (board.pieces[next] === EMPTY ? 0 : PENALTY.threatenedPiece);
        }
        unseen[next] = CLEAN + 1;
      }
    }
    const span = Math.max(right - left, Math.floor(bottom / width) - Math.floor(top / width));
    score += PENALTY.patch + PENALTY.cell * patch.length + PENALTY.span * span;
  }
  return score;
}

/** How promising a position is, against others reached in as many moves. */
export const evaluate = (board: Board): number => pieceValue(board) - auraPenalty(board);
