import { at } from '../../core/lists.ts';
import { refused, type Played } from '../../core/rules.ts';
import { pieceAt, type Board } from './board.ts';
import { newsOf, orderOf } from './news.ts';
import { makeStep, parseStep } from './notation.ts';
import { EMPTY } from './pieces.ts';
import { after, fateOf, isLegal, legalSteps, type Step } from './rules.ts';
import { boardOf, stateAtOpening, stored, traced, type State } from './state.ts';
import { placeOf } from './tiles.ts';

export function moves(state: State): string[] {
  const board = boardOf(state);
  const steps = fateOf(board) ? [] : legalSteps(board).map((step) => makeStep(board.shape, step));
  return state.line === '' ? steps : [...steps, 'undo', 'restart'];
}

function undone(state: State): State {
  const { steps, boards } = traced(state.puzzle, state.line);
  const board = at(boards, steps.length - 1);
  return {
    ...state,
    ...stored(board),
    line: state.line.slice(0, Math.max(0, state.line.lastIndexOf(','))),
    undone: true,
    news: `Taken back: ${orderOf(board, at(steps, steps.length - 1))}.`,
  };
}

function objection(board: Board, { from, to }: Step): string {
  if (pieceAt(board, from) === EMPTY) return `There is no piece on ${placeOf(board, from)}.`;
  if (to === undefined) return 'Only a spirit can be triggered. Fuse souls to make one.';
  return `${placeOf(board, to)} is ${pieceAt(board, to) === EMPTY ? 'tainted' : 'taken'}.`;
}

export function play(state: State, move: string): Played<State> {
  const board = boardOf(state);
  const fate = fateOf(board);

  if (move === 'undo' || move === 'restart') {
    if (state.line === '') return refused('There is nothing to take back.');
    if (move === 'undo') return { ok: true, state: undone(state) };
    const news = 'Back to the opening board.';
    return { ok: true, state: { ...stateAtOpening(state.puzzle), undone: true, news } };
  }

  if (fate)
    return refused(fate === 'purified' ? 'This realm is already pure.' : 'This board is lost.');
  const step = parseStep(board.shape, move);
  if (!step) return refused('That is not a move on this board.');
  if (!isLegal(board, step)) return refused(objection(board, step));
  const next = after(board, step);
  const line = state.line === '' ? move : `${state.line},${move}`;
  return { ok: true, state: { ...state, ...stored(next), line, news: newsOf(board, step, next) } };
}
