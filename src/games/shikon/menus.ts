import { at, evenChunks } from '../../core/lists.ts';
import type { Menu } from '../../core/screen.ts';
import { allOf, counted } from '../../core/english.ts';
import {
  beside,
  cellsHolding,
  CLEAN,
  freeCells,
  groundAt,
  movesToSpread,
  pieceAt,
  taintIn,
  type Board,
} from './board.ts';
import { cellName, makeStep } from './notation.ts';
import { EMPTY, isSoul, isSpirit, kindOf, levelOf, NAMES } from './pieces.ts';
import { fusionOf, isThreatened } from './rules.ts';
import { areaOf } from './spirits.ts';
import { nameOf, placeOf, tileOf, TILES } from './tiles.ts';

type Item = Menu['items'][number];

const MENU_SIZE = 25;
/** Three menus hold the 64 cells of the largest board, and leave a row for buttons. */
export const MENU_ROWS = 3;

const paged = <T>(entries: T[]): T[][] => evenChunks(entries, MENU_SIZE);

const spanOf = (names: string[]): string =>
  [...new Set([at(names, 0), at(names, names.length - 1)])].join(' – ');

const briefly = (board: Board, cell: number): string =>
  `${NAMES[kindOf(pieceAt(board, cell))]} ${placeOf(board, cell)}`;

/** A1, A2 and so on, which is how a name is looked for in a list. */
const byName = ({ shape: { width } }: Board, cells: number[]): number[] =>
  cells.sort((a, b) => (a % width) - (b % width) || a - b);

export function pieceControl(board: Board, cell: number): Item {
  const piece = pieceAt(board, cell);
  return {
    label: `${placeOf(board, cell)} · ${nameOf(piece)}`,
    emoji: tileOf(piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

/** Spirits first, then the souls kind by kind. */
export function pieceMenus(board: Board, prompt: string): Menu[] {
  const order = (cell: number): number =>
    isSpirit(pieceAt(board, cell)) ? 0 : pieceAt(board, cell);
  const cells = cellsHolding(board, (piece) => piece !== EMPTY);
  const pages = paged(byName(board, cells).sort((a, b) => order(a) - order(b)));
  return pages.map((page) => ({
    placeholder:
      pages.length === 1
        ? `${prompt}…`
        : `Choose ${spanOf(page.map((cell) => briefly(board, cell)))}`,
    items: page.map((cell) => ({
      ...pieceControl(board, cell),
      ...(isThreatened(board, cell) && { description: 'The next spread takes it' }),
    })),
  }));
}

interface Destination {
  name: string;
  /** Above 0 for a place worth listing first. */
  rank: number;
  item: Item;
}

/** Above any count of tainted cells, so that a fusion always comes first. */
const FUSION_RANK = 100;

function destination(board: Board, from: number, to: number): Destination {
  const moved = pieceAt(board, from);
  const made = fusionOf(board, from, to)?.spirit;
  const piece = made ?? moved;
  const threatened = isThreatened(board, to);
  const reach = isSpirit(piece) ? taintIn(board, areaOf(board, piece, to)) : 0;
  const company = beside(board, to).filter((cell) => cell !== from && isSoul(pieceAt(board, cell)));
  const name = placeOf(board, to);

  const ground = groundAt(board, to) > CLEAN ? TILES.warded : TILES.clean;
  const item: Item = {
    label: made ? `${name} · fuses ${nameOf(made)}` : name,
    emoji: made ? tileOf(made) : threatened ? TILES.threatened : ground,
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
  let rank = 0;
  if (threatened && movesToSpread(board) === 1) {
    item.description = 'Destroyed at once: the aura spreads here after this move';
  } else if (reach > 0) {
    item.description = `Reaches ${counted(reach, 'tainted cell')} from here`;
    rank = reach;
  } else if (isSoul(piece) && company.length > 0) {
    item.description = `Beside ${allOf(company.map((cell) => briefly(board, cell)))}`;
    rank = company.some((cell) => pieceAt(board, cell) === piece) ? 1 : 0;
  }
  return { name, item, rank: made ? FUSION_RANK * levelOf(made) + rank : rank };
}

/**
 * Places that fuse, reach the aura or join the soul's own kind come first. When there is a row to
 * spare they get a menu of their own, and the full list stays in order.
 */
export function placeMenus(board: Board, from: number): Menu[] {
  const all = byName(board, freeCells(board)).map((to) => destination(board, from, to));
  const ranked = all.toSorted((a, b) => b.rank - a.rank);
  const likely = ranked.filter(({ rank }) => rank > 0);
  const prompt = `Move ${placeOf(board, from)} to`;
  const menu = (placeholder: string, page: Destination[]): Menu => ({
    placeholder,
    items: page.map(({ item }) => item),
  });
  const span = (page: Destination[]): string => spanOf(page.map(({ name }) => name));

  const pages = paged(ranked);
  if (pages.length === 1) return [menu(`${prompt}…`, ranked)];
  if (pages.length < MENU_ROWS && likely.length > 0 && likely.length <= MENU_SIZE) {
    return [
      menu(`${prompt} a likely place…`, likely),
      ...paged(all).map((page) => menu(`…or anywhere in ${span(page)}`, page)),
    ];
  }
  return pages.map((page) => {
    const rest = page.filter(({ rank }) => rank === 0);
    if (rest.length === page.length) return menu(`${prompt} ${span(rest)}`, page);
    return menu(`${prompt} a likely place${rest.length > 0 ? `, or ${span(rest)}` : '…'}`, page);
  });
}
