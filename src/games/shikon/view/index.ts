import { lines } from '../../../engine/text.ts';
import type { View } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { cellLabel, parseLine } from '../rules/notation.ts';
import { isWon } from '../rules/result.ts';
import { starsOf, type PlayerData } from '../rules/stars.ts';
import { boardOf, type State } from '../rules/state.ts';
import { boardScreen } from './board.ts';
import { DETAILS_TOPIC, detailsPage } from './details.ts';
import { helpPages } from './help.ts';
import { starsText } from './levels.ts';
import { solutionPage } from './solution.ts';
import { ALL_TILES, MARKS } from './tiles.ts';
import { movesForm, readMoves } from './typed.ts';

const LONGEST_STRIP = 30;

/** An emoji a move, which says nothing of what the moves were. */
function stripOf(state: State): string {
  const { moves } = state;
  const { par } = state.puzzle;
  const shown = Math.min(moves, LONGEST_STRIP);
  const tiles = '🌸'.repeat(Math.min(shown, par)) + '🍂'.repeat(Math.max(0, shown - par));
  return isWon(state)
    ? `${tiles}${'⭐'.repeat(Math.max(0, par - moves))}⛩️`
    : tiles + MARKS.tainted;
}

function moveName(state: State, move: string, t: Translator): string {
  const board = boardOf(state);
  const steps = parseLine(board.shape, move);
  if (steps.length === 0) return t(move === 'restart' ? 'button-restart' : 'button-undo');
  return steps
    .map(({ from, to }) =>
      to === undefined
        ? t('button-trigger', { cell: cellLabel(board, from) })
        : t('move-name', { from: cellLabel(board, from), to: cellLabel(board, to) }),
    )
    .join(', ');
}

function whyWon(winner: State, loser: State, t: Translator): string {
  const { moves, undos = 0 } = winner;
  if (!isWon(loser)) return t('why-purified');
  return moves < loser.moves
    ? t('why-moves', { moves, others: loser.moves })
    : t('why-undos', { moves, undos, others: loser.undos ?? 0 });
}

export const view: View<State, PlayerData> = {
  tiles: ALL_TILES,
  help: helpPages,
  board: boardScreen,
  ephemeralPage: (state, topic, viewing) =>
    topic === DETAILS_TOPIC ? detailsPage(state, viewing) : solutionPage(state, topic, viewing),
  form: (_, display) => movesForm(display),
  readMoves,
  moveName,
  whyWon,
  card(state, { t, assisted }) {
    const { origin, par } = state.puzzle;
    const beaten = isWon(state) && state.moves < par ? t('card-beaten') : undefined;
    return {
      strip: stripOf(state),
      story: 'level' in origin ? lines(starsText(starsOf(state, assisted)), beaten) : beaten,
    };
  },
};
