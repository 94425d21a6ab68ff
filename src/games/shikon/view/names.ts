import type { Display } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { cellLabel } from '../rules/notation.ts';
import { isSpirit, KIND_IDS, kindOf, levelOf, type Piece } from '../rules/pieces.ts';
import { pieceEmoji } from './tiles.ts';

/** A longer list gives only a count, which also keeps a crowded board within Discord's limits. */
const MOST_NAMED = 4;

/** Joins the sentences that are there. Japanese puts no space after its full stop. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** "Courage Lv 2", for menus and buttons, whose labels cannot hold a tile. */
export const pieceName = (t: Translator, piece: Piece): string =>
  t(isSpirit(piece) ? 'spirit' : 'soul', {
    kind: msg(`kind-${KIND_IDS[kindOf(piece)]}`),
    level: levelOf(piece),
  });

/** "🦁 Courage Lv 2" */
export const pieceLabel = (display: Display, piece: Piece): string =>
  `${pieceEmoji(display, piece)} ${pieceName(display.t, piece)}`;

/** A1, A2 and so on, which is the order that a name is looked for in. */
export const byName = ({ shape: { width } }: Board, cells: readonly number[]): number[] =>
  cells.toSorted((a, b) => (a % width) - (b % width) || a - b);

export const cellList = (t: Translator, board: Board, cells: readonly number[]): string =>
  t.allOf(byName(board, cells).map((cell) => cellLabel(board, cell)));

/** "2 🔥 Courage souls and 🐸 Friendship Lv 1" */
export function countedPieces(display: Display, pieces: readonly Piece[]): string {
  const { t } = display;
  const distinct = [...new Set(pieces)];
  if (distinct.length > MOST_NAMED) return t('many-pieces', { count: pieces.length });
  return t.allOf(
    distinct.map((piece) =>
      t(isSpirit(piece) ? 'counted-spirits' : 'counted-souls', {
        piece: pieceLabel(display, piece),
        count: pieces.filter((other) => other === piece).length,
      }),
    ),
  );
}

/** "the 🔥 Courage souls on B1 and C2", once for each distinct piece on these cells. */
export const pieceLocations = (
  display: Display,
  board: Board,
  cells: readonly number[],
): string[] =>
  [...new Set(cells.map((cell) => pieceAt(board, cell)))].map((piece) => {
    const own = cells.filter((cell) => pieceAt(board, cell) === piece);
    return display.t(isSpirit(piece) ? 'spirits-on' : 'souls-on', {
      piece: pieceLabel(display, piece),
      count: own.length,
      cells: cellList(display.t, board, own),
    });
  });

/** A few pieces with their cells, or the count of many. */
export const piecesOn = (display: Display, board: Board, cells: readonly number[]): string =>
  cells.length > MOST_NAMED
    ? countedPieces(
        display,
        cells.map((cell) => pieceAt(board, cell)),
      )
    : display.t.allOf(pieceLocations(display, board, cells));
