import type { Hints } from '../../../engine/extras.ts';
import { at, range } from '../../../engine/lists.ts';
import type { Button, Screen } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { withPiece } from '../rules/news.ts';
import { makeStep } from '../rules/notation.ts';
import { replayLine, type State } from '../rules/state.ts';
import { after, outcomeOf, fusionOf, movesIn, type Step } from '../rules/steps.ts';
import { advise, LOOK_BACK, type Advice } from '../search/advice.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { commandText, orderText } from './news.ts';
import { COLOURS, labelOf } from './tiles.ts';

/** The first thing that a line brings about, without saying where or how. */
function ideaOf(display: Display, start: Board, line: Step[]): string {
  let board = start;
  for (const { from, to } of line) {
    const made = to === undefined ? undefined : fusionOf(board, from, to)?.spirit;
    if (to === undefined || made) {
      const piece = labelOf(display, made ?? pieceAt(board, from));
      return display.t(made ? 'hint-fusing' : 'hint-triggering', { piece });
    }
    board = after(board, { from, to });
  }
  return '';
}

const moveButton = (label: string, move: string): Button => ({
  label,
  style: 'primary',
  action: { kind: 'move', move },
});

function pageOf(
  display: Display,
  state: State,
  advice: Advice,
  step: number,
): Pick<Screen, 'body' | 'rows'> {
  const { t } = display;
  const { steps, boards } = replayLine(state.puzzle, state.line);
  const board = at(boards, steps.length);
  const outcome = outcomeOf(board);
  if (outcome === 'purified') return { body: t('hint-pure'), rows: [] };
  if ('undo' in advice) {
    const back = steps.length - advice.undo;
    const order = orderText(display, board, withPiece(at(boards, back), at(steps, back)));
    const move =
      advice.undo > LOOK_BACK
        ? 'restart'
        : range(advice.undo)
            .map(() => 'undo')
            .join(',');
    return {
      body: lines(
        t(outcome ? 'board-lost' : 'hint-none'),
        t('hint-undo', { steps: advice.undo, order }),
      ),
      rows: [[moveButton(t('hint-undo.button', { steps: advice.undo }), move)]],
    };
  }
  const idea = `${ideaOf(display, board, advice.line)} ${t('hint-wins', { moves: movesIn(advice.line) })}`;
  if (step === 0)
    return {
      body: idea,
      rows: [[{ label: t('hint-more'), action: { kind: 'hint', step: 1 } }]],
    };
  const next = at(advice.line, 0);
  const overlay = stepOverlay(display, board, next);
  return {
    body: lines(
      `**${commandText(display, board, next)}**`,
      drawn(display, board, overlay),
      ...overlay.lines,
      idea,
    ),
    rows: [[moveButton(t('hint-play'), makeStep(board.shape, next))]],
  };
}

export const hints: Hints<State, Advice> = {
  find: advise,
  show: (state, advice, step, viewing) => ({
    title: viewing.t('hint-title'),
    colour: COLOURS.playing,
    ...pageOf(viewing, state, advice, step),
  }),
};
