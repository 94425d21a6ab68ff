import { capitalised, percent } from '../../../i18n/english.ts';
import type { Simulation } from '../../../engine/extras.ts';
import { at, median } from '../../../engine/lists.ts';
import type { Setup } from '../../../engine/rules.ts';
import { EDITIONS } from '../rules/editions.ts';
import { makeStep, parseLine } from '../rules/notation.ts';
import { KIND_IDS, KINDS, type Kind } from '../rules/pieces.ts';
import { play } from '../rules/play.ts';
import { isWon } from '../rules/result.ts';
import { boardOf, openingOf, type State } from '../rules/state.ts';
import { outcomeOf, spiritsIn } from '../rules/steps.ts';
import { planned } from '../search/grade.ts';
import { greedyStep } from './greedy.ts';

interface Trial {
  won: boolean;
  moves: number;
  par: number;
  /** Those that the par solution triggers. */
  spirits: Kind[];
}

/** There is no move limit, and behind wards a player could shuffle pieces for ever. */
const MOST_STEPS = 80;

const start = (setup: Setup): State => at(EDITIONS, setup.edition - 1).start(setup);

/** The line that a player has in mind from the start. The planner gives up if it sees none. */
function lineOf(player: string, state: State): string[] | undefined {
  if (player === 'solver') return state.puzzle.solution.split(',');
  const board = boardOf(state);
  return player === 'planner'
    ? (planned(board) ?? []).map((step) => makeStep(board.shape, step))
    : undefined;
}

function greedyMove(state: State): string | undefined {
  const board = boardOf(state);
  const step = greedyStep(board);
  return step && makeStep(board.shape, step);
}

export const simulation: Simulation<Trial> = {
  players: ['solver', 'greedy', 'planner'],

  trial(player, setup) {
    let state = start(setup);
    const line = lineOf(player, state);
    for (let turn = 0; turn < (line?.length ?? MOST_STEPS) && !outcomeOf(boardOf(state)); turn++) {
      const played = play(state, line?.[turn] ?? greedyMove(state) ?? '');
      if (!played.ok) throw new Error(`Seed ${setup.seed}: ${played.reason.id}`);
      state = played.state;
    }
    const { puzzle, moves } = state;
    const opening = openingOf(puzzle);
    const spirits = spiritsIn(opening, parseLine(opening.shape, puzzle.solution));
    return { won: isWon(state), moves, par: puzzle.par, spirits };
  },

  strongLine: (setup) => start(setup).puzzle.solution.split(','),

  report(trials) {
    const games = trials.length;
    const won = trials.filter((trial) => trial.won);
    const shares = KINDS.map((kind) => ({
      name: capitalised(KIND_IDS[kind]),
      share: trials.filter(({ spirits }) => spirits.includes(kind)).length / games,
    }));
    const figures = {
      games,
      wins: won.length,
      medianMoves: median(won.map(({ moves }) => moves)),
      medianPar: median(trials.map(({ par }) => par)),
      spirits: Object.fromEntries(shares.map(({ name, share }) => [name.toLowerCase(), share])),
    };
    const text = [
      `Won ${won.length} of ${games} (${percent(won.length / games, 1)})`,
      `Median moves in a win: ${figures.medianMoves ?? 'none'}`,
      `Median par: ${figures.medianPar ?? 'none'}`,
      `Par solutions that trigger ${shares.map(({ name, share }) => `${name} ${percent(share)}`).join(', ')}`,
    ].join('\n');
    return { figures, text };
  },
};
