import { beside, movesToSpread, TAINTED, CLEAN, type Board } from './board.ts';
import { isSoul, isSpirit, kindOf, levelOf } from './pieces.ts';

export const W = {
  patch: 2,
  cell: 0.15,
  rim: 0.15,
  span: 0.4,
  late: 0.5,
  c0: 0.6,
  f0: 0.45,
  l0: 0.25,
  w0: 0.25,
  pair: 0.15,
  c1: 3.2,
  cn: 2.4,
  f1: 2.8,
  fn: 0.8,
  l1: 0.8,
  ln: 0.8,
  w1: 0.7,
  wn: 1.3,
  h1: 4,
  hn: 3,
};

export function outlook(board: Board): number {
  const { ground, pieces, shape } = board;
  const seen = ground.slice();
  let score = 0;
  const urgency = 1 + W.late / movesToSpread(board);
  for (const start of shape.cells) {
    const piece = pieces[start] ?? 0;
    if (isSoul(piece)) {
      score += piece === 1 ? W.c0 : piece === 2 ? W.f0 : piece === 3 ? W.l0 : W.w0;
      for (const next of beside(board, start)) if (pieces[next] === piece) score += W.pair;
    } else if (isSpirit(piece)) {
      const k = kindOf(piece),
        n = levelOf(piece) - 1;
      score +=
        k === 1
          ? W.c1 + n * W.cn
          : k === 2
            ? W.f1 + n * W.fn
            : k === 3
              ? W.l1 + n * W.ln
              : k === 4
                ? W.w1 + n * W.wn
                : W.h1 + n * W.hn;
    }
    if (seen[start] !== TAINTED) continue;
    const patch = [start];
    seen[start] = 1;
    let rim = 0,
      left = 8,
      right = 0,
      bottom = start;
    for (const cell of patch) {
      const x = cell % shape.width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, cell);
      for (const next of beside(board, cell)) {
        if (seen[next] === TAINTED) patch.push(next);
        else if (seen[next] === CLEAN) rim++;
        seen[next] = 1;
      }
    }
    const span = Math.max(
      right - left,
      Math.floor(bottom / shape.width) - Math.floor(start / shape.width),
    );
    score -= W.patch + W.cell * patch.length + W.rim * rim * urgency + W.span * span;
  }
  return score;
}
