import type { Hints } from '../../../engine/extras.ts';
import { at, range } from '../../../engine/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { withPiece } from '../rules/news.ts';
import { makeStep } from '../rules/notation.ts';
import { boardOf, replayLine, type State } from '../rules/state.ts';
import { after, fusionOf, movesIn, outcomeOf, type Step } from '../rules/steps.ts';
import { advise, LOOK_BACK, type Advice } from '../search/advice.ts';
import { drawBoard } from './drawing.ts';
import { starsAtStake } from './levels.ts';
import { pieceMenus } from './menus.ts';
import { pieceLabel, sentences } from './names.ts';
import { instruction, stepPhrase } from './news.ts';
import { stepOverlay, type Overlay } from './overlays.ts';
import { goalText, movesText, titleOf } from './status.ts';
import { COLOURS } from './tiles.ts';

interface Hint extends Partial<Overlay> {
  text: string;
  buttons: Button[];
}

/** The first spirit that a line fuses or triggers, without saying where. */
function ideaOf(display: Display, board: Board, [step, ...rest]: Step[]): string {
  if (!step) return '';
  const { from, to } = step;
  if (to === undefined)
    return display.t('hint-triggering', { piece: pieceLabel(display, pieceAt(board, from)) });
  const spirit = fusionOf(board, from, to)?.spirit;
  return spirit
    ? display.t('hint-fusing', { piece: pieceLabel(display, spirit) })
    : ideaOf(display, after(board, step), rest);
}

const moveButton = (label: string, move: string): Button => ({
  label,
  style: 'primary',
  action: { kind: 'move', move },
});

function undoHint(display: Display, state: State, count: number): Hint {
  const { t } = display;
  const { steps, boards } = replayLine(state.puzzle, state.line);
  const [board, step] = [at(boards, steps.length - count), at(steps, steps.length - count)];
  const move =
    count > LOOK_BACK
      ? 'restart'
      : range(count)
          .map(() => 'undo')
          .join(',');
  return {
    text: sentences(
      t(outcomeOf(boardOf(state)) ? 'board-lost' : 'hint-none'),
      t('hint-undo', { steps: count, step: stepPhrase(display, board, withPiece(board, step)) }),
    ),
    buttons: [moveButton(t('hint-undo.button', { steps: count }), move)],
  };
}

function lineHint(display: Display, board: Board, line: Step[], showsStep: boolean): Hint {
  const { t } = display;
  const [next] = line;
  if (!next) return { text: t('already-pure'), buttons: [] };
  const wins = t('hint-wins', { moves: movesIn(line) });
  const show: Button = { label: t('hint-show'), action: { kind: 'hint', step: 1 } };
  if (!showsStep) return { text: sentences(ideaOf(display, board, line), wins), buttons: [show] };
  const { marks, text } = stepOverlay(display, board, next);
  return {
    marks,
    text: sentences(instruction(display, board, next), text, wins),
    buttons: [moveButton(t('hint-play'), makeStep(board.shape, next))],
  };
}

export const hints: Hints<State, Advice> = {
  onBoard: true,
  find: advise,
  show(state, advice, step, viewing) {
    const { t } = viewing;
    const board = boardOf(state);
    const going = !outcomeOf(board);
    const { text, marks, buttons } =
      'undo' in advice
        ? undoHint(viewing, state, advice.undo)
        : lineHint(viewing, board, advice.line, step > 0);
    return {
      title: titleOf(t, state.puzzle),
      body: paragraphs(
        lines(
          movesText(t, state),
          going && starsAtStake(state, { ...viewing, assisted: true }, false),
        ),
        t('hint', { text }),
        going ? goalText(viewing, board) : '',
        drawBoard(viewing, board, marks),
      ),
      colour: COLOURS.playing,
      rows: [
        ...(going ? pieceMenus(viewing, board) : []),
        [...buttons, { label: t('hint-close'), action: { kind: 'look', focus: '' } }],
      ],
    };
  },
};
