import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { freeCells, pieceAt, type Board } from '../rules/board.ts';
import { effectsOf } from '../rules/effects.ts';
import { cellLabel } from '../rules/notation.ts';
import { EMPTY, HARMONY, isSpirit, kindOf, type Piece } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { fusionOf, type Step } from '../rules/steps.ts';
import { byName, pieceLabel, piecesOn, sentences } from './names.ts';
import { markArgs, type Mark } from './tiles.ts';

/** Marks drawn over the board, and the sentences that explain them. */
export interface Overlay {
  marks: Map<number, Mark>;
  text: string;
}

const marked = (mark: Mark, cells: readonly number[]): [number, Mark][] =>
  cells.map((cell) => [cell, mark]);

function triggerOverlay(display: Display, board: Board, centre: number): Overlay {
  const { t } = display;
  const { next, purified, warded, destroyed, raised, spawned } = effectsOf(board, centre);
  const area = areaOf(board, pieceAt(board, centre), centre);
  const marks = new Map([
    ...marked(
      'reached',
      area.filter((cell) => pieceAt(board, cell) === EMPTY),
    ),
    ...marked('purified', purified),
    ...marked('destroyed', destroyed),
    ...marked('raised', raised),
    ...marked('spawned', spawned),
  ]);
  marks.delete(centre);

  const emoji = markArgs(display);
  const told = (id: string, on: Board, cells: number[]): string | false =>
    cells.length > 0 && t(id, { ...emoji, pieces: piecesOn(display, on, cells) });
  const text = sentences(
    t('would-purify', { ...emoji, cells: purified.length }),
    [...marks.values()].includes('reached') && t('would-reach', emoji),
    warded.length > 0 && t('would-ward'),
    told('would-destroy', board, destroyed),
    told('would-raise', board, raised),
    told('would-spawn', next, spawned),
  );
  return { marks, text };
}

function soulOverlay(display: Display, board: Board, from: number): Overlay {
  const { t } = display;
  const spiritOn = (to: number): Piece => fusionOf(board, from, to)?.spirit ?? EMPTY;
  const fusing = byName(board, freeCells(board)).filter((to) => spiritOn(to) !== EMPTY);
  const fusions = [...new Set(fusing.map(spiritOn))].map((spirit) =>
    t(kindOf(spirit) === HARMONY ? 'fuses-on.harmony' : 'fuses-on', {
      ...markArgs(display),
      spirit: pieceLabel(display, spirit),
      cells: t.oneOf(
        fusing.filter((to) => spiritOn(to) === spirit).map((to) => cellLabel(board, to)),
      ),
    }),
  );
  return {
    marks: new Map([...marked('fuses', fusing), [from, 'lifted']]),
    text: fusions.length > 0 ? lines(...fusions) : t('cannot-fuse'),
  };
}

/** What the chosen piece could do. */
export function choiceOverlay(display: Display, board: Board, cell: number): Overlay {
  const piece = pieceAt(board, cell);
  const { marks, text } = (isSpirit(piece) ? triggerOverlay : soulOverlay)(display, board, cell);
  const chosen = display.t(isSpirit(piece) ? 'chosen-spirit' : 'chosen-soul', {
    ...markArgs(display),
    piece: pieceLabel(display, piece),
    cell: cellLabel(board, cell),
  });
  return { marks, text: lines(chosen, text) };
}

/** A step that is about to be played, in a hint or the solution. */
export function stepOverlay(display: Display, board: Board, { from, to }: Step): Overlay {
  if (to === undefined) return triggerOverlay(display, board, from);
  const spirit = fusionOf(board, from, to)?.spirit;
  return {
    marks: new Map([...marked('lifted', [from]), ...marked('target', [to])]),
    text: sentences(
      display.t('goes', markArgs(display)),
      spirit !== undefined && display.t('goes-fusing', { spirit: pieceLabel(display, spirit) }),
    ),
  };
}
