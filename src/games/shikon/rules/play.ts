import { refused, type Played } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from './board.ts';
import { newsOf, orderOf, type News } from './news.ts';
import { makeStep, parseStep, placeOf } from './notation.ts';
import { EMPTY } from './pieces.ts';
import { boardOf, stateAtOpening, stored, type State } from './state.ts';
import { after, fateOf, isLegal, legalSteps, type Step } from './steps.ts';
import { lastStepOf } from './trail.ts';

export function moves(state: State): string[] {
  const board = boardOf(state);
  const steps = fateOf(board) ? [] : legalSteps(board).map((step) => makeStep(board.shape, step));
  return state.line === '' ? steps : [...steps, 'undo', 'restart'];
}

const counted = ({ puzzle, undos = 0 }: State, steps: number): Pick<State, 'undos'> =>
  puzzle.edition ? { undos: undos + steps } : {};

function undone(state: State): State {
  const { step, board } = lastStepOf(state);
  return {
    ...state,
    ...stored(board),
    line: state.line.slice(0, Math.max(0, state.line.lastIndexOf(','))),
    undone: true,
    ...counted(state, 1),
    news: [{ type: 'undone', order: orderOf(board, step) }],
  };
}

function objection(board: Board, { from, to }: Step): MessageRef {
  if (pieceAt(board, from) === EMPTY) return msg('no-piece', { place: placeOf(board, from) });
  if (to === undefined) return msg('no-spirit');
  return msg(pieceAt(board, to) === EMPTY ? 'place-tainted' : 'place-taken', {
    place: placeOf(board, to),
  });
}

export function play(state: State, move: string): Played<State> {
  const board = boardOf(state);
  const fate = fateOf(board);

  if (move === 'undo' || move === 'restart') {
    if (state.line === '') return refused(msg('nothing-to-undo'));
    if (move === 'undo') return { ok: true, state: undone(state) };
    const news: News[] = [{ type: 'restarted' }];
    return {
      ok: true,
      state: {
        ...stateAtOpening(state.puzzle),
        undone: true,
        ...counted(state, state.line.split(',').length),
        news,
      },
    };
  }

  if (fate) return refused(msg(fate === 'purified' ? 'already-pure' : 'board-lost'));
  const step = parseStep(board.shape, move);
  if (!step) return refused(msg('no-such-move'));
  if (!isLegal(board, step)) return refused(objection(board, step));
  const next = after(board, step);
  const line = state.line === '' ? move : `${state.line},${move}`;
  return { ok: true, state: { ...state, ...stored(next), line, news: newsOf(board, step, next) } };
}
