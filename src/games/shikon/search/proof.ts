import { cellsHolding, freeCells, TAINTED, type Board } from '../rules/board.ts';
import { EMPTY, isSpirit } from '../rules/pieces.ts';
import { after, fusionOf, connectedSouls, movesIn, type Step } from '../rules/steps.ts';

/** A shorter line if there is one, `none` if every line was tried, and `unknown` if there were too many. */
type ProofResult = Step[] | 'none' | 'unknown';

/** Tries every line of at most `most` moves and gives up after `budget` steps. */
export function tryEveryLine(start: Board, most: number, budget: number): ProofResult {
  const seen = new Set<string>();
  let left = budget;

  function search(board: Board): Step[] | undefined {
    if (!board.ground.includes(TAINTED)) return [];
    const spirits = cellsHolding(board, isSpirit);
    const moves = most - (board.moves - start.moves);
    if (moves > 1) {
      const key = String.fromCharCode(moves, board.spawned, ...board.pieces, ...board.ground);
      if (seen.has(key)) return undefined;
      seen.add(key);
    }
    const attempt = (step: Step): Step[] | undefined => {
      const rest = --left > 0 ? search(after(board, step)) : undefined;
      return rest && [step, ...rest];
    };
    for (const from of spirits) {
      const line = attempt({ from });
      if (line) return line;
    }
    if (moves === 0) return undefined;
    const free = freeCells(board);
    // A last move that neither makes a spirit nor carries one purifies nothing.
    const sites =
      moves > 1 ? free : free.filter((cell) => connectedSouls(board, cell, -1).length >= 3);
    for (const from of cellsHolding(board, (piece) => piece !== EMPTY)) {
      const carried = spirits.includes(from);
      for (const to of carried ? free : sites) {
        if (moves === 1 && !carried && !fusionOf(board, from, to)) continue;
        const line = attempt({ from, to });
        if (line || left <= 0) return line;
      }
    }
    return undefined;
  }

  return search(start) ?? (left > 0 ? 'none' : 'unknown');
}

/** The line, or a shorter one, and whether no line is shorter than that. */
export function proved(
  board: Board,
  steps: Step[],
  budget: number,
): { steps: Step[]; proven: boolean } {
  const proof = tryEveryLine(board, movesIn(steps) - 1, budget);
  return Array.isArray(proof) ? proved(board, proof, budget) : { steps, proven: proof === 'none' };
}
