import { isDeepStrictEqual } from 'node:util';
import { at } from '../../core/lists.ts';
import type { Page } from '../../core/screen.ts';
import { capitalised, counted } from '../../core/english.ts';
import { movesToSpread, pieceAt, type Board } from './board.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { orderOf } from './news.ts';
import { after, fateOf, fusionOf, movesIn, type Step } from './rules.ts';
import { solve, type Effort } from './search.ts';
import { traced, type State } from './state.ts';
import { COLOURS, labelOf, placeOf } from './tiles.ts';

const EFFORT: Effort = { width: 40, perStock: 2, moves: 16 };
/** How many earlier positions are searched before settling for the last one on the par solution. */
const LOOK_BACK = 10;

export type Advice = { line: Step[] } | { undo: number };

const samePosition = (a: Board, b: Board): boolean =>
  a.spawned === b.spawned &&
  movesToSpread(a) === movesToSpread(b) &&
  isDeepStrictEqual(a.pieces, b.pieces) &&
  isDeepStrictEqual(a.ground, b.ground);

/** A winning line from here, or else how many steps back the nearest known one starts. */
export function advise({ puzzle, line }: State): Advice {
  const par = traced(puzzle, puzzle.solution);
  const { steps, boards } = traced(puzzle, line);
  // The opening is on the par solution, so this ends.
  for (let back = 0; ; back++) {
    const board = at(boards, steps.length - back);
    const onPar = par.boards.findIndex((known) => samePosition(known, board));
    const searchable = back <= LOOK_BACK && !fateOf(board);
    const win = onPar >= 0 ? par.steps.slice(onPar) : searchable && solve(board, EFFORT);
    if (!win) continue;
    // The search may miss from here the very line that it gave a step ago and the player followed.
    const followed = isDeepStrictEqual(win.slice(0, back), steps.slice(steps.length - back));
    return followed ? { line: win.slice(back) } : { undo: back };
  }
}

/** What a move that does nothing by itself is for. */
function purposeOf(start: Board, line: Step[]): string {
  let board = start;
  for (const [i, { from, to }] of line.entries()) {
    const made = to === undefined ? undefined : fusionOf(board, from, to)?.spirit;
    if (to === undefined || made) {
      if (i === 0) return '';
      const aim = made ? `fusing ${labelOf(made)}` : `triggering ${labelOf(pieceAt(board, from))}`;
      return `This works towards ${aim} on ${placeOf(board, to ?? from)}. `;
    }
    board = after(board, { from, to });
  }
  return '';
}

function adviceText(state: State): string {
  const { steps, boards } = traced(state.puzzle, state.line);
  const board = at(boards, steps.length);
  const fate = fateOf(board);
  if (fate === 'purified') return 'The realm is pure. There is nothing left to do.';

  const advice = advise(state);
  if ('undo' in advice) {
    const verdict = fate
      ? 'This board is lost.'
      : 'I found no winning line from here, though there may be one.';
    const back = steps.length - advice.undo;
    const mistake = orderOf(at(boards, back), at(steps, back));
    const restart = back === 0 && advice.undo > 1 ? ' (or Restart)' : '';
    return `${verdict}\n**Undo ${counted(advice.undo, 'step')}**${restart}, to just before you chose to ${mistake}. There is a win from there.`;
  }
  const step = at(advice.line, 0);
  const left = movesIn(advice.line);
  const finish = left > 0 ? `in ${counted(left, 'more move')}` : 'without another move';
  return [
    `**${capitalised(orderOf(board, step))}.**`,
    drawn(board, stepOverlay(board, step)),
    `${purposeOf(board, advice.line)}The line wins ${finish}.`,
  ].join('\n');
}

export const hint = (state: State): Page => ({
  title: '💡 Hint',
  body: adviceText(state),
  colour: COLOURS.playing,
});
