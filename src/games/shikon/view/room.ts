import type { Row } from '../../../engine/screen.ts';
import { SMALL_COLUMNS, wrapped } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { Board } from '../rules/board.ts';
import { MENUS } from './menus.ts';

/** Lines of small print under the board. */
const NOTES = 3;
export const FEWEST_NOTES = 2;

/** As many lines of tiles as a phone has room for, with the title, every note and two menus. */
const GRID_LINES = 7;
const LINES_A_MENU = 2;

/** In Unicode the column letters take a line. */
const extraLines = ({ tileset }: Viewing, { shape }: Board): number =>
  shape.height + Number(!tileset.layered) - GRID_LINES;

/** Its ending has no room for a title either. */
export const isTall = (viewing: Viewing, board: Board): boolean => extraLines(viewing, board) > 0;

/** A taller board gives up its title and then a note, or a lesson the other way round. Details has both. */
export function roomFor(
  viewing: Viewing,
  board: Board,
  rows: Row[],
  teaching: string | false,
): { titled: boolean; notes: number } {
  const menus = Math.max(0, rows.filter((row) => !Array.isArray(row)).length - MENUS);
  // A lesson's footer is a line shorter.
  const taught = teaching ? wrapped(teaching, SMALL_COLUMNS).length - 1 : 0;
  const tally = Number(viewing.shared);
  const over = extraLines(viewing, board) + taught + tally + LINES_A_MENU * menus;
  const [forTitle, forNote] = teaching ? [1, 0] : [0, 1];
  // The tallest boards pay for a third menu with one note more.
  const notes = Math.max(menus > 0 ? 1 : FEWEST_NOTES, NOTES - Math.max(0, over - forNote));
  return { titled: over <= forTitle, notes };
}
