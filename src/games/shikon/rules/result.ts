import type { Best, Result } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { taintedCount } from './board.ts';
import { boardOf, type State } from './state.ts';
import { outcomeOf } from './steps.ts';

/** However long it took, a win is worth more than a loss. */
const LEAST_FOR_A_WIN = 10;

export const againstPar = (moves: number, par: number): MessageRef =>
  moves === par
    ? msg('on-par')
    : msg(moves < par ? 'under-par' : 'over-par', { by: Math.abs(moves - par) });

export const winSummary = (moves: number, par: number): MessageRef =>
  msg('summary-won', { moves, against: againstPar(moves, par) });

export const parBest = (edition: number, difficulty: string, moves: number, par: number): Best => ({
  key: `par ${edition} ${difficulty}`,
  value: par - moves,
  name: msg(edition === 1 ? 'best-par' : 'best-graded', {
    difficulty: msg(`difficulty-${difficulty}.lower`),
  }),
  text: msg('best-par.value', { moves, against: againstPar(moves, par) }),
});

type Scoring = (state: State, won: boolean) => Pick<Result, 'rank' | 'points'>;

const shareOfPar = ({ moves, puzzle: { par } }: State): number =>
  Math.round((100 * par) / Math.max(moves, par));

/** Edition 1: a win within par earns 100 points. */
export const cappedAtPar: Scoring = (state, won) =>
  won
    ? { rank: [0, state.moves], points: Math.max(LEAST_FOR_A_WIN, shareOfPar(state)) }
    : { rank: [1, 0], points: 0 };

const POINTS = { underPar: 10, undo: 2, mostForUndos: 20, most: 120 };
/** Ranks a loss after a win of any length. */
const LOST = 1_000_000;

/** Edition 2: beating par earns points. Each step taken back costs a few, and breaks a tie. */
export const withParBonus: Scoring = (state, won) => {
  const { moves, undos = 0, puzzle } = state;
  if (!won) return { rank: [LOST, 0], points: 0 };
  const earned = Math.min(
    POINTS.most,
    shareOfPar(state) + POINTS.underPar * Math.max(0, puzzle.par - moves),
  );
  const points = earned - Math.min(POINTS.mostForUndos, POINTS.undo * undos);
  return { rank: [moves, undos], points: Math.max(LEAST_FOR_A_WIN, points) };
};

export function resultBy(scoring: Scoring, state: State): Result | undefined {
  const outcome = outcomeOf(boardOf(state));
  if (!outcome) return undefined;
  const { moves, undos, puzzle } = state;
  const { origin, par, edition = 1 } = puzzle;
  const won = outcome === 'purified';
  const summary = won ? winSummary(moves, par) : msg('summary-lost', { moves });
  return {
    won,
    ...scoring(state, won),
    summary: undos ? msg('summary-undos', { summary, undos }) : summary,
    bests: won && 'difficulty' in origin ? [parBest(edition, origin.difficulty, moves, par)] : [],
  };
}

export const isWon = (state: State): boolean => outcomeOf(boardOf(state)) === 'purified';

export const progress = (state: State): MessageRef =>
  msg('progress', {
    moves: state.moves,
    par: state.puzzle.par,
    cells: taintedCount(boardOf(state)),
  });
