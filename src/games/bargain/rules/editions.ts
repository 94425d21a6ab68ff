import type { Rules } from '../../../engine/rules.ts';
import { BALANCES } from './balance.ts';
import { startRun } from './descent.ts';
import { movesOf, play } from './play.ts';
import { progress, result } from './result.ts';
import type { Run } from './run.ts';

export const EDITIONS: readonly Rules<Run>[] = BALANCES.map((_, i) => ({
  edition: i + 1,
  options: [],
  daily: (seed) => ({ edition: i + 1, seed, options: {} }),
  start: startRun,
  moves: movesOf,
  play,
  result,
  progress,
}));
