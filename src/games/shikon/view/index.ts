import type { View } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { parseStep } from '../rules/notation.ts';
import { result } from '../rules/result.ts';
import { boardOf, type State } from '../rules/state.ts';
import { boardScreen } from './board.ts';
import { helpPage } from './help.ts';
import { commandText } from './news.ts';
import { solutionPage } from './solution.ts';
import { TILES } from './tiles.ts';

const LONGEST_STRIP = 30;

/** A tile a move, which says nothing of what the moves were. */
function stripOf(state: State): string {
  const { moves } = state;
  const { par } = state.puzzle;
  const shown = Math.min(moves, LONGEST_STRIP);
  const tiles = '🌸'.repeat(Math.min(shown, par)) + '🍂'.repeat(Math.max(0, shown - par));
  return result(state)?.won
    ? `${tiles}${'⭐'.repeat(Math.max(0, par - moves))}⛩️`
    : tiles + TILES.tainted;
}

function moveName(state: State, move: string, words: Words): string {
  const board = boardOf(state);
  const step = parseStep(board.shape, move);
  return step ? commandText(words, board, step) : words.say(`button-${move}`);
}

export const view: View<State> = {
  tiles: [],
  help: helpPage,
  board: boardScreen,
  aside: solutionPage,
  moveName,
  card: (state) => ({ strip: stripOf(state) }),
};
