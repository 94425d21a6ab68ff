import { at, evenChunks, range } from '../../../engine/lists.ts';
import type { Menu } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import { beside, cellsHolding, freeCells, pieceAt, type Board } from '../rules/board.ts';
import { cellLabel, cellName, COLUMNS, makeStep } from '../rules/notation.ts';
import { EMPTY, isSoul, isSpirit, levelOf } from '../rules/pieces.ts';
import { isThreatened } from '../rules/steps.ts';
import { groundOf } from './drawing.ts';
import { byName, cellList, pieceName } from './names.ts';
import { effectsText, previewOf, type Preview } from './preview.ts';
import { markEmoji, pieceEmoji } from './tiles.ts';

type Item = Menu['items'][number];

const MENU_SIZE = 25;

/** The cells in some neighbouring columns, whose letters run from `first` to `last`. */
interface Columns {
  first: string;
  last: string;
  cells: number[];
}

/** Splits cells by whole columns into as few menus as hold them. Three hold any board. */
function byColumns(board: Board, cells: number[]): Columns[] {
  const { width } = board.shape;
  for (let count = 1; ; count++) {
    const parts = evenChunks(range(width), Math.ceil(width / count)).map((columns) => ({
      first: COLUMNS.charAt(at(columns, 0)).toUpperCase(),
      last: COLUMNS.charAt(at(columns, columns.length - 1)).toUpperCase(),
      cells: byName(board, cells).filter((cell) => columns.includes(cell % width)),
    }));
    if (parts.every((part) => part.cells.length <= MENU_SIZE))
      return parts.filter((part) => part.cells.length > 0);
  }
}

function pieceItem(display: Display, board: Board, cell: number): Item {
  const { t } = display;
  const piece = pieceAt(board, cell);
  return {
    label: `${cellLabel(board, cell)} · ${pieceName(t, piece)}`,
    description: isThreatened(board, cell) ? t('piece-doomed') : undefined,
    emoji: pieceEmoji(display, piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

/** Spirits first, then the souls kind by kind. */
export function pieceMenus(display: Display, board: Board): Menu[] {
  const order = (cell: number): number =>
    isSpirit(pieceAt(board, cell)) ? 0 : pieceAt(board, cell);
  const parts = byColumns(
    board,
    cellsHolding(board, (piece) => piece !== EMPTY),
  );
  const whole = board.pieces.some(isSpirit) ? 'choose-piece.or-spirit' : 'choose-piece';
  return parts.map(({ first, last, cells }) => ({
    placeholder: display.t(parts.length === 1 ? whole : 'choose-piece.columns', {
      first,
      last,
    }),
    items: cells.sort((a, b) => order(a) - order(b)).map((cell) => pieceItem(display, board, cell)),
  }));
}

/** The souls of its own kind that a moved soul would stand beside. */
function ownKindBeside(board: Board, { from, to, lost }: Preview): number[] {
  const piece = pieceAt(board, from);
  return isSoul(piece) && !lost
    ? beside(board, to).filter((cell) => cell !== from && pieceAt(board, cell) === piece)
    : [];
}

function destinationItem(display: Display, board: Board, preview: Preview): Item {
  const { t } = display;
  const { from, to, fused, lost, effects } = preview;
  const cell = cellLabel(board, to);
  const alike = ownKindBeside(board, preview);
  const describe = (): string | undefined => {
    if (lost) return t('cell-doomed');
    if (effects) return t('trigger-there', { effects: effectsText(t, effects) });
    return alike.length > 0 ? t('cell-beside', { cells: cellList(t, board, alike) }) : undefined;
  };
  return {
    label: fused ? t('cell-fuses', { cell, spirit: pieceName(t, fused) }) : cell,
    description: describe(),
    emoji: fused ? pieceEmoji(display, fused) : markEmoji(display, groundOf(board, to)),
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
}

/** Cells that fuse, reach the aura or join the soul's own kind come first, and the rest by name. */
export function destinationMenus(display: Display, board: Board, from: number): Menu[] {
  const byPromise = (a: Preview, b: Preview): number =>
    levelOf(b.fused ?? EMPTY) - levelOf(a.fused ?? EMPTY) ||
    b.purifies - a.purifies ||
    ownKindBeside(board, b).length - ownKindBeside(board, a).length;
  const parts = byColumns(board, freeCells(board));
  return parts.map(({ first, last, cells }) => ({
    placeholder: display.t(parts.length === 1 ? 'move-to' : 'move-to.columns', {
      cell: cellLabel(board, from),
      first,
      last,
    }),
    items: cells
      .map((to) => previewOf(board, from, to))
      .sort(byPromise)
      .map((preview) => destinationItem(display, board, preview)),
  }));
}
