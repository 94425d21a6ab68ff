import { lines } from '../../../engine/text.ts';
import type { View } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { parseLine, cellLabel } from '../rules/notation.ts';
import { isWon } from '../rules/result.ts';
import { starsOf, type PlayerData } from '../rules/stars.ts';
import { boardOf, type State } from '../rules/state.ts';
import { LONGEST_LINE, readMoves } from './typed.ts';
import { boardScreen, DETAILS_TOPIC, detailsScreen } from './board.ts';
import { helpPages } from './help.ts';
import { starsText } from './levels.ts';
import { solutionPage } from './solution.ts';
import { ALL_TILES, TILES } from './tiles.ts';

const LONGEST_STRIP = 30;

/** A tile a move, which says nothing of what the moves were. */
function stripOf(state: State): string {
  const { moves } = state;
  const { par } = state.puzzle;
  const shown = Math.min(moves, LONGEST_STRIP);
  const tiles = '🌸'.repeat(Math.min(shown, par)) + '🍂'.repeat(Math.max(0, shown - par));
  return isWon(state)
    ? `${tiles}${'⭐'.repeat(Math.max(0, par - moves))}⛩️`
    : tiles + TILES.tainted;
}

function moveName(state: State, move: string, t: Translator): string {
  const board = boardOf(state);
  const steps = parseLine(board.shape, move);
  if (steps.length === 0) return t(`button-${move}`);
  return steps
    .map(({ from, to }) =>
      to === undefined
        ? `${t('button-trigger')} ${cellLabel(board, from)}`
        : `${cellLabel(board, from)}→${cellLabel(board, to)}`,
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
    topic === DETAILS_TOPIC ? detailsScreen(state, viewing) : solutionPage(state, topic, viewing),
  form: (_, { t }) => ({
    title: t('button-type'),
    paragraphs: [t('typed-help')],
    submit: {
      label: t('typed-label'),
      placeholder: `b2 c4, e1 c3, ${t('button-trigger').toLowerCase()} c3`,
      maxLength: LONGEST_LINE,
    },
  }),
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
