import type { Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { cellsHolding, CLEAN, FOR_EVER, groundAt, pieceAt, type Board } from '../rules/board.ts';
import { EMPTY } from '../rules/pieces.ts';
import { boardOf, type State } from '../rules/state.ts';
import { isThreatened } from '../rules/steps.ts';
import { cellList, pieceLocations, sentences } from './names.ts';
import { spawnsText, titleOf } from './status.ts';
import { COLOURS } from './tiles.ts';

export const DETAILS_TOPIC = 'details';

const MOST_STEPS = 60;

/** Every ward, since a tile shows neither how long one lasts nor, in Unicode, one under a piece. */
function wardLines(t: Translator, board: Board): string[] {
  const strengths = [...new Set(board.ground)].filter((ground) => ground > CLEAN);
  return strengths
    .sort((a, b) => a - b)
    .map((spreads) => {
      const cells = board.shape.cells.filter((cell) => groundAt(board, cell) === spreads);
      return t(spreads === FOR_EVER ? 'details-wards' : 'details-wards.fading', {
        spreads,
        cells: cellList(t, board, cells),
      });
    });
}

function stepsText(t: Translator, { line }: State): string {
  if (line === '') return '';
  const steps = line.split(',');
  return t(steps.length > MOST_STEPS ? 'details-steps.last' : 'details-steps', {
    count: MOST_STEPS,
    line: steps.slice(-MOST_STEPS).join(', '),
  });
}

/** The whole position in words, with all that the board only counts. */
export function detailsPage(state: State, display: Display): Screen {
  const { t } = display;
  const board = boardOf(state);
  const { interval, fading } = board.laws;
  const pieces = cellsHolding(board, (piece) => piece !== EMPTY);
  const doomed = pieces.filter((cell) => isThreatened(board, cell));
  const inOrder = pieces.toSorted((a, b) => pieceAt(board, a) - pieceAt(board, b));
  return {
    title: titleOf(t, state.puzzle),
    body: paragraphs(
      lines(
        t('details-pieces'),
        ...pieceLocations(display, board, inOrder).map((line) => `- ${line}`),
      ),
      sentences(
        t('details-interval', { moves: interval }),
        doomed.length > 0 && t('details-doomed', { cells: cellList(t, board, doomed) }),
      ),
      lines(t(fading ? 'details-fading' : 'details-permanent'), ...wardLines(t, board)),
      lines(spawnsText(display, board)),
      stepsText(t, state),
    ),
    colour: COLOURS.playing,
    rows: [],
  };
}
