import { at } from '../../../engine/lists.ts';
import type { Board as BoardScreen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { PLACES } from '../generator/places.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { chapterOf } from '../rules/chapters.ts';
import { parseCell } from '../rules/notation.ts';
import { COURAGE, EMPTY, isSpirit } from '../rules/pieces.ts';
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
import { triggerNowText } from './preview.ts';
import { goalText, movesText, spawnsText, spiritsText, threatenedName, titleOf } from './status.ts';
import { COLOURS, markArgs, pieceEmoji, soulsEmoji } from './tiles.ts';

/** What to aim for, before the first move. */
function tipText(state: State, viewing: Viewing): string | false {
  const { t } = viewing;
  const { origin } = state.puzzle;
  if ('lesson' in origin) return false;
  if ('level' in origin) return t('tip', { text: t(`chapter-${chapterOf(origin.level)}.idea`) });
  if (offersLessons(state, viewing)) return t('newcomer');
  const { id, spirit } = at(PLACES, origin.place);
  return t('tip', { text: t(`place-${id}.intro`, { souls: soulsEmoji(viewing, spirit) }) });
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

/** What the Trigger button would do now, or else how to get a spirit for it. */
function triggerText(state: State, board: Board, viewing: Viewing): string | false {
  const { t } = viewing;
  const spirit = spiritJustPlaced(state, board);
  if (spirit !== undefined) return triggerNowText(viewing, board, spirit);
  if (board.pieces.some(isSpirit)) return t('how-to.trigger');
  return !('lesson' in state.puzzle.origin) && t('how-to');
}

function latestText(state: State, board: Board, viewing: Viewing): string {
  const next = !viewing.replaying && triggerText(state, board, viewing);
  return state.news.length === 0
    ? lines(next, tipText(state, viewing))
    : paragraphs(newsText(viewing, board, state.news), next || '');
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
  // Beside the souls that a preview names, the order would read as further ones.
  const previewsSpawns = [...(overlay?.marks.values() ?? [])].includes('spawned');
  return {
    title: titleOf(t, state.puzzle),
    body: paragraphs(
      lines(movesText(t, state), starsAtStake(state, viewing)),
      lessonText(state, viewing),
      overlay?.text ?? latestText(state, board, viewing),
      lines(
        spiritsText(viewing, board, chosen ?? spiritJustPlaced(state, board)),
        !previewsSpawns && spawnsText(viewing, board),
        goalText(viewing, board),
      ),
      drawBoard(viewing, board, overlay?.marks),
    ),
    colour: COLOURS.playing,
    rows:
      chosen === undefined
        ? choosingRows(state, board, viewing)
        : placingRows(state, board, chosen, viewing),
    beside: besideButtons(state, viewing),
  };
}
