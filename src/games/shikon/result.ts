import { counted } from '../../core/english.ts';
import type { Result } from '../../core/rules.ts';
import { taintIn } from './board.ts';
import { fateOf } from './rules.ts';
import { boardOf, type State } from './state.ts';
import { TILES } from './tiles.ts';

const LONGEST_STRIP = 30;
/** However long it took, a win is worth more than a loss. */
const LEAST_FOR_A_WIN = 10;

export function againstPar({ moves, puzzle: { par } }: State): string {
  if (moves === par) return 'on par';
  return `${Math.abs(moves - par)} ${moves < par ? 'under' : 'over'} par`;
}

/** A tile a move, which says nothing of what the moves were. */
function stripOf({ moves, puzzle: { par } }: State, won: boolean): string {
  const shown = Math.min(moves, LONGEST_STRIP);
  const tiles = '🌸'.repeat(Math.min(shown, par)) + '🍂'.repeat(Math.max(0, shown - par));
  return won ? `${tiles}${'⭐'.repeat(Math.max(0, par - moves))}⛩️` : tiles + TILES.tainted;
}

export function result(state: State): Result | undefined {
  const fate = fateOf(boardOf(state));
  if (!fate) return undefined;
  const { moves, puzzle } = state;
  const { origin, par } = puzzle;
  const won = fate === 'purified';
  const common = { won, strip: stripOf(state, won) };
  if (!won) {
    const summary = `Lost after ${counted(moves, 'move')}`;
    return { ...common, rank: [1, 0], points: 0, summary, bests: [] };
  }
  const text = `${counted(moves, 'move')}, ${againstPar(state)}`;
  return {
    ...common,
    rank: [0, moves],
    points: Math.max(LEAST_FOR_A_WIN, Math.round((100 * par) / Math.max(moves, par))),
    summary: `Purified in ${text}`,
    bests:
      'lesson' in origin
        ? []
        : [{ name: `Best against par, ${origin.difficulty}`, value: par - moves, text }],
  };
}

export function progress(state: State): string {
  const tainted = counted(taintIn(boardOf(state)), 'tainted cell');
  return `${counted(state.moves, 'move')} made, par ${state.puzzle.par}, ${tainted}`;
}
