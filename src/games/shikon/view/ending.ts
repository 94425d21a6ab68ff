import type { Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { taintedCount, type Board } from '../rules/board.ts';
import { againstPar } from '../rules/result.ts';
import type { State } from '../rules/state.ts';
import { outcomeOf } from '../rules/steps.ts';
import { endingRows } from './controls.ts';
import { drawBoard } from './drawing.ts';
import { starsEarned } from './levels.ts';
import { sentences } from './names.ts';
import { newsText } from './news.ts';
import { parText, titleOf } from './status.ts';
import { COLOURS } from './tiles.ts';

function helpText({ undone, undos }: State, { t, assisted }: Viewing): string {
  if (undos) return t('used-undos', { undos });
  return t(undone ? 'used-undo' : assisted ? 'used-help' : 'used-nothing');
}

/** A won, lost or given-up board. */
export function endingScreen(state: State, board: Board, viewing: Viewing): Screen {
  const { t } = viewing;
  const { moves, puzzle } = state;
  const outcome = outcomeOf(board);
  const won = outcome === 'purified';
  const score = won
    ? t('score-won', { moves, against: againstPar(moves, puzzle.par) })
    : t('score-lost', { moves, cells: taintedCount(board) });
  return {
    title: titleOf(t, puzzle),
    body: paragraphs(
      outcome ? newsText(viewing, board, state.news) : '',
      lines(
        outcome && t(`outcome-${outcome}`),
        sentences(score, parText(t, puzzle)),
        won && helpText(state, viewing),
        won && starsEarned(state, viewing),
        !viewing.settled && !viewing.givenUp && !viewing.replaying && t('loss-waits'),
      ),
      drawBoard(viewing, board),
    ),
    colour: won ? COLOURS.won : COLOURS.lost,
    rows: endingRows(state, won, viewing),
  };
}
