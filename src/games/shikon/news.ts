import { allOf, counted } from '../../core/english.ts';
import { CLEAN, groundAt, movesToSpread, pieceAt, TAINTED, type Board } from './board.ts';
import { effectsOf } from './effects.ts';
import { EMPTY } from './pieces.ts';
import { fusionOf, type Step } from './rules.ts';
import { labelOf, nameOf, placeOf, tileOf, TILES } from './tiles.ts';

/** A step as an instruction. */
export function orderOf(board: Board, { from, to }: Step): string {
  const piece = labelOf(pieceAt(board, from));
  return to === undefined
    ? `trigger ${piece} on ${placeOf(board, from)}`
    : `move ${piece} from ${placeOf(board, from)} to ${placeOf(board, to)}`;
}

/** The most emoji that one list may take from a message's allowance. */
const MOST_SHOWN = 8;

function piecesIn(pieces: number[]): string {
  return pieces.length > MOST_SHOWN
    ? counted(pieces.length, 'piece')
    : pieces.map((piece) => tileOf(piece)).join('');
}

function triggerNews(board: Board, centre: number): string {
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, centre);
  const on = (source: Board, cells: number[]): string =>
    piecesIn(cells.map((cell) => pieceAt(source, cell)));
  const deeds = [
    purified.length > 0 && `purified ${counted(purified.length, 'cell')}`,
    warded.length > 0 && `warded ${counted(warded.length, 'cell')}`,
    destroyed.length > 0 && `destroyed ${on(board, destroyed)}`,
    raised.length > 0 && `raised ${on(next, raised)} a level`,
    spawned.length > 0 && `spawned ${on(next, spawned)}`,
  ].filter((deed) => deed !== false);
  const spirit = `${labelOf(pieceAt(board, centre))} on ${placeOf(board, centre)}`;
  return `${spirit} ${deeds.length > 0 ? allOf(deeds) : 'changed nothing'}.`;
}

function spreadNews(board: Board, next: Board, standing: (cell: number) => number): string {
  const changed = board.shape.cells.filter(
    (cell) => groundAt(next, cell) !== groundAt(board, cell),
  );
  const taken = changed.filter((cell) => groundAt(next, cell) === TAINTED);
  const faded = changed.filter((cell) => groundAt(next, cell) === CLEAN).length;
  const lost = taken.map(standing).filter((piece) => piece !== EMPTY);
  const toll = lost.length > 0 ? ` and destroyed ${piecesIn(lost)}` : '';
  const spread =
    taken.length > 0 ? `spread to ${counted(taken.length, 'cell')}${toll}` : 'could not spread';
  return `${TILES.tainted} The aura ${spread}.${faded > 0 ? ` ${counted(faded, 'ward')} faded.` : ''}`;
}

/** What a step did, in a line or two. */
export function newsOf(board: Board, { from, to }: Step, next: Board): string {
  if (to === undefined) return triggerNews(board, from);
  const piece = pieceAt(board, from);
  const fusion = fusionOf(board, from, to);
  const way = `${placeOf(board, from)} → ${placeOf(board, to)}`;
  const deed = fusion
    ? `${tileOf(piece)} ${way} fused ${fusion.souls.length} souls into ${labelOf(fusion.spirit)}.`
    : `${tileOf(piece)} ${nameOf(piece)} moved ${way}.`;
  if (movesToSpread(board) > 1) return deed;

  const standing = (cell: number): number => {
    if (cell === to) return fusion?.spirit ?? piece;
    return cell === from || fusion?.souls.includes(cell) ? EMPTY : pieceAt(board, cell);
  };
  return `${deed}\n${spreadNews(board, next, standing)}`;
}
