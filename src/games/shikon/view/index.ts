import { lines } from '../../../core/text.ts';
import type { View } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { parseLine, placeOf } from '../rules/notation.ts';
import { isWon } from '../rules/result.ts';
import { starsOf, type Notebook } from '../rules/stars.ts';
import { boardOf, type State } from '../rules/state.ts';
import { LONGEST_LINE, readMoves } from '../rules/typed.ts';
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

function moveName(state: State, move: string, words: Words): string {
  const board = boardOf(state);
  const steps = parseLine(board.shape, move);
  if (steps.length === 0) return words.say(`button-${move}`);
  return steps
    .map(({ from, to }) =>
      to === undefined
        ? `${words.say('button-trigger')} ${placeOf(board, from)}`
        : `${placeOf(board, from)}→${placeOf(board, to)}`,
    )
    .join(', ');
}

export const view: View<State, Notebook> = {
  tiles: ALL_TILES,
  help: helpPages,
  board: boardScreen,
  aside: (state, topic, viewing) =>
    topic === DETAILS_TOPIC ? detailsScreen(state, viewing) : solutionPage(state, topic, viewing),
  form: (_, { words }) => ({
    title: words.say('button-type'),
    paragraphs: [words.say('typed-help')],
    submit: {
      label: words.say('typed-label'),
      placeholder: `b2 c4, e1 c3, ${words.say('button-trigger').toLowerCase()} c3`,
      maxLength: LONGEST_LINE,
    },
  }),
  readMoves,
  moveName,
  card(state, words, assisted) {
    const { origin, par } = state.puzzle;
    const beaten = isWon(state) && state.moves < par ? words.say('card-beaten') : undefined;
    return {
      strip: stripOf(state),
      story: 'level' in origin ? lines(starsText(starsOf(state, assisted)), beaten) : beaten,
    };
  },
};
