import { chunks, range } from '../../../engine/lists.ts';
import { drawGrid, type Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import { CLEAN, groundAt, pieceAt, TAINTED, type Board } from '../rules/board.ts';
import { EMPTY } from '../rules/pieces.ts';
import { isThreatened } from '../rules/steps.ts';
import {
  columnTile,
  CORNER,
  markTile,
  pieceTile,
  rowTile,
  type Ground,
  type Mark,
} from './tiles.ts';

/** Without one between them, two of Unicode's regional letters are drawn as a flag. */
const ZERO_WIDTH_SPACE = '\u200b';

/** How the ground of an untainted cell is drawn. */
export const groundOf = (board: Board, cell: number): Ground =>
  groundAt(board, cell) > CLEAN ? 'warded' : isThreatened(board, cell) ? 'threatened' : 'clean';

function tileAt(board: Board, cell: number): Tile {
  if (groundAt(board, cell) === TAINTED) return markTile('tainted');
  const [piece, ground] = [pieceAt(board, cell), groundOf(board, cell)];
  if (piece !== EMPTY) return pieceTile(piece, ground);
  return markTile(groundAt(board, cell) === 1 ? 'fading' : ground);
}

/** The board with letters along its top and numbers down its side. A mark replaces its cell's tile. */
export function drawBoard(
  { tileset }: Display,
  board: Board,
  marks?: ReadonlyMap<number, Mark>,
): string {
  const { width, cells } = board.shape;
  const tiles = cells.map((cell) => {
    const mark = marks?.get(cell);
    return mark ? markTile(mark) : tileAt(board, cell);
  });
  const letters = range(width).map((x) => tileset.tile(columnTile(x)));
  const top = tileset.tile(CORNER) + letters.join(tileset.layered ? '' : ZERO_WIDTH_SPACE);
  const rows = chunks(tiles, width).map((row, y) => [rowTile(y), ...row]);
  return `${top}\n${drawGrid(tileset, rows)}`;
}
