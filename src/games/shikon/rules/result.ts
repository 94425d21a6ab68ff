import type { Best, Result } from '../../../core/rules.ts';
import { phrase, type Phrase } from '../../../core/words.ts';
import { taintIn } from './board.ts';
import { boardOf, type State } from './state.ts';
import { fateOf } from './steps.ts';

/** However long it took, a win is worth more than a loss. */
const LEAST_FOR_A_WIN = 10;

export const againstPar = (moves: number, par: number): Phrase =>
  moves === par
    ? phrase('on-par')
    : phrase(moves < par ? 'under-par' : 'over-par', { by: Math.abs(moves - par) });

export const winSummary = (moves: number, par: number): Phrase =>
  phrase('summary-won', { moves, against: againstPar(moves, par) });

export const parBest = (edition: number, difficulty: string, moves: number, par: number): Best => ({
  key: `par ${edition} ${difficulty}`,
  value: par - moves,
  name: phrase('best-par', { difficulty: phrase(`difficulty-${difficulty}.lower`) }),
  text: phrase('best-par.value', { moves, against: againstPar(moves, par) }),
});

export function result(state: State): Result | undefined {
  const fate = fateOf(boardOf(state));
  if (!fate) return undefined;
  const { moves, puzzle } = state;
  const { origin, par } = puzzle;
  if (fate !== 'purified') {
    return {
      won: false,
      rank: [1, 0],
      points: 0,
      summary: phrase('summary-lost', { moves }),
      bests: [],
    };
  }
  return {
    won: true,
    rank: [0, moves],
    points: Math.max(LEAST_FOR_A_WIN, Math.round((100 * par) / Math.max(moves, par))),
    summary: winSummary(moves, par),
    bests: 'difficulty' in origin ? [parBest(1, origin.difficulty, moves, par)] : [],
  };
}

export const progress = (state: State): Phrase =>
  phrase('progress', { moves: state.moves, par: state.puzzle.par, cells: taintIn(boardOf(state)) });
