import { at } from '../../../engine/lists.ts';
import type { Board as BoardScreen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { PLACES } from '../generator/places.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { chapterOf } from '../rules/chapters.ts';
import { effectsOf } from '../rules/effects.ts';
import { cellLabel, parseCell } from '../rules/notation.ts';
import { COURAGE, EMPTY } from '../rules/pieces.ts';
import type { PlayerData } from '../rules/stars.ts';
import { boardOf, type State } from '../rules/state.ts';
import { outcomeOf } from '../rules/steps.ts';
import {
  besideButtons,
  choosingRows,
  offersLessons,
  placingRows,
  spiritJustPlaced,
} from './controls.ts';
import { drawBoard } from './drawing.ts';
import { endingScreen } from './ending.ts';
import { starsAtStake } from './levels.ts';
import { newsText } from './news.ts';
import { choiceOverlay } from './overlays.ts';
import { effectsText } from './preview.ts';
import { goalText, movesText, spawnsText, spiritsText, threatenedName, titleOf } from './status.ts';
import { COLOURS, markArgs, pieceEmoji } from './tiles.ts';

/** What a board says in place of news before its first move. A lesson has its own text. */
function introText(state: State, viewing: Viewing): string {
  const { t } = viewing;
  const { origin } = state.puzzle;
  if ('lesson' in origin) return '';
  const idea =
    'level' in origin
      ? `chapter-${chapterOf(origin.level)}.idea`
      : `place-${at(PLACES, origin.place).id}.intro`;
  return lines(t('how-to'), t(offersLessons(state, viewing) ? 'newcomer' : idea));
}

/** A lesson's teaching stays in view throughout. Its story is told only before the first move. */
function lessonText({ puzzle: { origin }, line, news }: State, viewing: Viewing): string {
  if (!('lesson' in origin) || viewing.replaying) return '';
  const { t } = viewing;
  const { lesson } = origin;
  return paragraphs(
    news.length === 0 ? t(`lesson-${lesson}.story`) : '',
    t(`lesson-${lesson}.teaching`, { ...markArgs(viewing), threatened: threatenedName(viewing) }),
    lesson === 1 && line === '' ? t('first-step', { soul: pieceEmoji(viewing, COURAGE) }) : '',
  );
}

/** The news, and what the Trigger button would do now. */
function latestText(state: State, board: Board, viewing: Viewing): string {
  const { t } = viewing;
  if (state.news.length === 0) return introText(state, viewing);
  const spirit = viewing.replaying ? undefined : spiritJustPlaced(state, board);
  return lines(
    newsText(viewing, board, state.news),
    spirit !== undefined &&
      t('trigger-now', {
        cell: cellLabel(board, spirit),
        effects: effectsText(t, effectsOf(board, spirit)),
      }),
  );
}

/** The cell of the piece that the player has chosen and not yet moved. */
function chosenCell(board: Board, focus: string): number | undefined {
  const cell = parseCell(board.shape, focus);
  return cell !== undefined && pieceAt(board, cell) !== EMPTY ? cell : undefined;
}

export function boardScreen(state: State, viewing: Viewing<PlayerData>): BoardScreen {
  const { t } = viewing;
  const board = boardOf(state);
  if (outcomeOf(board) || viewing.givenUp) return endingScreen(state, board, viewing);

  const chosen = chosenCell(board, viewing.focus);
  const overlay = chosen === undefined ? undefined : choiceOverlay(viewing, board, chosen);
  return {
    title: titleOf(t, state.puzzle),
    body: paragraphs(
      lines(movesText(t, state), starsAtStake(state, viewing)),
      lessonText(state, viewing),
      overlay?.text ?? latestText(state, board, viewing),
      lines(
        spiritsText(viewing, board),
        spawnsText(viewing, board),
        goalText(viewing, board),
        drawBoard(viewing, board, overlay?.marks),
      ),
    ),
    colour: COLOURS.playing,
    rows:
      chosen === undefined
        ? choosingRows(state, board, viewing)
        : placingRows(state, board, chosen, viewing),
    beside: besideButtons(state, viewing),
  };
}
