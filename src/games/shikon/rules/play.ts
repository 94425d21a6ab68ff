import { refused, type Played } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from './board.ts';
import { newsOf, withPiece, type News } from './news.ts';
import { makeStep, parseStep, cellLabel } from './notation.ts';
import { EMPTY } from './pieces.ts';
import { boardOf, lastStepOf, stateAtOpening, storedBoard, type State } from './state.ts';
import { after, outcomeOf, isLegal, legalSteps, type Step } from './steps.ts';

export function moves(state: State): string[] {
  const board = boardOf(state);
  const steps = outcomeOf(board)
    ? []
    : legalSteps(board).map((step) => makeStep(board.shape, step));
  return state.line === '' ? steps : [...steps, 'undo', 'restart'];
}

/** Edition 1 does not count the steps taken back. */
const withUndos = ({ puzzle, undos = 0 }: State, steps: number): Pick<State, 'undos'> =>
  puzzle.edition ? { undos: undos + steps } : {};

function undone(state: State): State {
  const { step, board } = lastStepOf(state);
  return {
    ...state,
    ...storedBoard(board),
    line: state.line.slice(0, Math.max(0, state.line.lastIndexOf(','))),
    undone: true,
    ...withUndos(state, 1),
    news: [{ type: 'undone', order: withPiece(board, step) }],
  };
}

function whyIllegal(board: Board, { from, to }: Step): MessageRef {
  if (pieceAt(board, from) === EMPTY) return msg('no-piece', { cell: cellLabel(board, from) });
  if (to === undefined) return msg('no-spirit');
  return msg(pieceAt(board, to) === EMPTY ? 'cell-tainted' : 'cell-taken', {
    cell: cellLabel(board, to),
  });
}

export function play(state: State, move: string): Played<State> {
  const board = boardOf(state);
  const outcome = outcomeOf(board);

  if (move === 'undo' || move === 'restart') {
    if (state.line === '') return refused(msg('nothing-to-undo'));
    if (move === 'undo') return { ok: true, state: undone(state) };
    const news: News[] = [{ type: 'restarted' }];
    return {
      ok: true,
      state: {
        ...stateAtOpening(state.puzzle),
        undone: true,
        ...withUndos(state, state.line.split(',').length),
        news,
      },
    };
  }

  if (outcome) return refused(msg(outcome === 'purified' ? 'already-pure' : 'board-lost'));
  const step = parseStep(board.shape, move);
  if (!step) return refused(msg('no-such-move'));
  if (!isLegal(board, step)) return refused(whyIllegal(board, step));
  const next = after(board, step);
  const line = state.line === '' ? move : `${state.line},${move}`;
  return {
    ok: true,
    state: { ...state, ...storedBoard(next), line, news: newsOf(board, step, next) },
  };
}
