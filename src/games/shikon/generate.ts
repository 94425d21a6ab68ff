import { stream } from '../../core/random.ts';
import type { Board } from './board.ts';
import { deal, type Mould } from './deal.ts';
import { movesIn, type Step } from './rules.ts';
import { solve } from './search.ts';
import type { Difficulty } from './state.ts';

const souls = [
  [3, 4],
  [3, 4],
  [3, 4],
  [3, 4],
] as const;
const common = { interval: [5, 5], patch: [1, 3], souls, kinship: 0.1 } as const;
const MOULDS: Record<Difficulty, Mould & { least: number }> = {
  easy: { ...common, width: [6, 6], height: [6, 6], patches: [2, 2], least: 3 },
  normal: { ...common, width: [7, 8], height: [7, 8], patches: [3, 3], least: 6 },
  hard: { ...common, width: [8, 8], height: [8, 8], patches: [4, 4], least: 8 },
};

export function generate(
  seed: string,
  difficulty: Difficulty,
  fading: boolean,
): { place: string; board: Board; steps: Step[] } {
  const mould = MOULDS[difficulty];
  for (let attempt = 0; ; attempt++) {
    const board = deal(mould, fading, stream(seed, 'shikon', difficulty, attempt));
    const steps = solve(board, { width: 16, moves: 16 });
    if (steps && movesIn(steps) >= mould.least) return { place: 'Shrine Grounds', board, steps };
  }
}
