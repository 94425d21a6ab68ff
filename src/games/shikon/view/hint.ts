import type { Hints } from '../../../core/extras.ts';
import { at } from '../../../core/lists.ts';
import { lines } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { orderOf } from '../rules/news.ts';
import { placeOf } from '../rules/notation.ts';
import { traced, type State } from '../rules/state.ts';
import { after, fateOf, fusionOf, movesIn, type Step } from '../rules/steps.ts';
import { advise, type Advice } from '../search/advice.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { commandText, orderText } from './news.ts';
import { COLOURS, labelOf } from './tiles.ts';

/** What a move that does nothing by itself is for. */
function purposeOf(words: Words, start: Board, line: Step[]): string[] {
  let board = start;
  for (const [i, { from, to }] of line.entries()) {
    const made = to === undefined ? undefined : fusionOf(board, from, to)?.spirit;
    if (to === undefined || made) {
      const aim = {
        piece: labelOf(words, made ?? pieceAt(board, from)),
        place: placeOf(board, to ?? from),
      };
      return i === 0 ? [] : [words.say(made ? 'hint-fusing' : 'hint-triggering', aim)];
    }
    board = after(board, { from, to });
  }
  return [];
}

function adviceText(words: Words, state: State, advice: Advice): string {
  const { steps, boards } = traced(state.puzzle, state.line);
  const board = at(boards, steps.length);
  const fate = fateOf(board);
  if (fate === 'purified') return words.say('hint-pure');
  if ('undo' in advice) {
    const back = steps.length - advice.undo;
    const order = orderText(words, board, orderOf(at(boards, back), at(steps, back)));
    return lines(
      words.say(fate ? 'board-lost' : 'hint-none'),
      words.say(back === 0 && advice.undo > 1 ? 'hint-restart' : 'hint-undo', {
        steps: advice.undo,
        order,
      }),
    );
  }
  const step = at(advice.line, 0);
  return lines(
    `**${commandText(words, board, step)}**`,
    drawn(board, stepOverlay(words, board, step)),
    [
      ...purposeOf(words, board, advice.line),
      words.say('hint-wins', { moves: movesIn(advice.line) }),
    ].join(' '),
  );
}

export const hints: Hints<State, Advice> = {
  find: advise,
  show: (state, advice, _step, { words }) => ({
    title: words.say('hint-title'),
    body: adviceText(words, state, advice),
    colour: COLOURS.playing,
    rows: [],
  }),
};
