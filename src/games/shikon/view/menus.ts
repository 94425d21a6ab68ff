import { at, evenChunks } from '../../../engine/lists.ts';
import type { Menu } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { beside, cellsHolding, freeCells, pieceAt, type Board } from '../rules/board.ts';
import { cellName, makeStep, parseCell, cellLabel } from '../rules/notation.ts';
import { EMPTY, isSoul, isSpirit, kindOf, levelOf } from '../rules/pieces.ts';
import { isThreatened } from '../rules/steps.ts';
import { footingOf } from './drawing.ts';
import { previewOf } from './previews.ts';
import { kindName, nameOf, signOf, tileOf } from './tiles.ts';

type Item = Menu['items'][number];

export const MENU_SIZE = 25;

/** A board shows this many, so that its height is steady. Only a crowded one needs a third. */
export const MENUS = 2;

/** A chosen piece. */
export interface Choice {
  from: number;
  /** Only the places in the board's right half are listed. */
  rightHalf: boolean;
}

/** Follows a cell's name in a focus. */
export const RIGHT_HALF = '>';

export function choiceIn(board: Board, focus: string): Choice | undefined {
  const rightHalf = focus.endsWith(RIGHT_HALF);
  const from = parseCell(board.shape, rightHalf ? focus.slice(0, -1) : focus);
  return from !== undefined && pieceAt(board, from) !== EMPTY ? { from, rightHalf } : undefined;
}

/** An 8×8 board that is nearly clear has more places than the menus hold. */
const isTooEmpty = (board: Board): boolean => freeCells(board).length > MENUS * MENU_SIZE;

const inRightHalf = ({ shape: { width } }: Board, cell: number): boolean =>
  cell % width >= width / 2;

const rightHalfItem = (display: Display, board: Board, from: number): Item => ({
  label: display.t('move-to-right', { place: cellLabel(board, from) }),
  emoji: tileOf(display, pieceAt(board, from)),
  action: { kind: 'look', focus: cellName(board.shape, from) + RIGHT_HALF },
});

const paged = <T>(entries: T[]): T[][] => evenChunks(entries, MENU_SIZE);

const spanOf = (names: string[]): string =>
  [...new Set([at(names, 0), at(names, names.length - 1)])].join(' – ');

const briefly = (t: Translator, board: Board, cell: number): string =>
  `${t(kindName(kindOf(pieceAt(board, cell))))} ${cellLabel(board, cell)}`;

/** A1, A2 and so on, which is how a name is looked for in a list. */
const byName = ({ shape: { width } }: Board, cells: number[]): number[] =>
  cells.sort((a, b) => (a % width) - (b % width) || a - b);

function pieceItem(display: Display, board: Board, cell: number): Item {
  const { t } = display;
  const piece = pieceAt(board, cell);
  return {
    label: `${cellLabel(board, cell)} · ${nameOf(t, piece)}`,
    description: isThreatened(board, cell) ? t('piece-doomed') : undefined,
    emoji: tileOf(display, piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

/** Spirits first, then the souls kind by kind. On too empty a board each comes twice, so that any move is still two picks. */
export function pieceMenus(display: Display, board: Board, prompt: string): Menu[] {
  const { t } = display;
  const order = (cell: number): number =>
    isSpirit(pieceAt(board, cell)) ? 0 : pieceAt(board, cell);
  const cells = cellsHolding(board, (piece) => piece !== EMPTY);
  const pages = paged(byName(board, cells).sort((a, b) => order(a) - order(b)));
  return pages.map((page) => ({
    placeholder:
      pages.length === 1
        ? prompt
        : t('choose-among', {
            span: spanOf(page.map((cell) => briefly(t, board, cell))),
          }),
    items: [
      ...page.map((cell) => pieceItem(display, board, cell)),
      ...(isTooEmpty(board) ? page.map((cell) => rightHalfItem(display, board, cell)) : []),
    ],
  }));
}

interface Destination {
  to: number;
  name: string;
  /** Above 0 for a place worth listing first. */
  rank: number;
  item: Item;
}

/** Above any count of tainted cells, so that a fusion always comes first. */
const FUSION_RANK = 100;

function destination(display: Display, board: Board, from: number, to: number): Destination {
  const { t } = display;
  const { made, lost, purifies: reach } = previewOf(board, from, to);
  const piece = made ?? pieceAt(board, from);
  const company = beside(board, to).filter((cell) => cell !== from && isSoul(pieceAt(board, cell)));
  const name = cellLabel(board, to);

  const item: Item = {
    label: made ? t('place-fuses', { place: name, spirit: nameOf(t, made) }) : name,
    emoji: made ? tileOf(display, made) : signOf(display, footingOf(board, to)),
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
  let rank = 0;
  if (lost) {
    item.description = t('place-doomed');
  } else if (reach > 0) {
    item.description = t('place-reaches', { cells: reach });
    rank = reach;
  } else if (isSoul(piece) && company.length > 0) {
    item.description = t('place-beside', {
      pieces: t.allOf(company.map((cell) => briefly(t, board, cell))),
    });
    rank = company.some((cell) => pieceAt(board, cell) === piece) ? 1 : 0;
  }
  return { to, name, item, rank: made ? FUSION_RANK * levelOf(made) + rank : rank };
}

function menusOf(t: Translator, place: string, ranked: Destination[]): Menu[] {
  const pages = paged(ranked);
  const placeholderOf = (page: Destination[]): string => {
    if (pages.length === 1) return t('move-to', { place });
    const rest = page.filter(({ rank }) => rank === 0).map(({ name }) => name);
    if (rest.length === 0) return t('move-to-likely', { place });
    return t(rest.length === page.length ? 'move-to-span' : 'move-to-either', {
      place,
      span: spanOf(rest),
    });
  };
  return pages.map((page) => ({
    placeholder: placeholderOf(page),
    items: page.map(({ item }) => item),
  }));
}

/** Places that fuse, reach the aura or join the soul's own kind come first, and the rest in order. */
export function placeMenus(display: Display, board: Board, { from, rightHalf }: Choice): Menu[] {
  const ranked = byName(board, freeCells(board))
    .map((to) => destination(display, board, from, to))
    .sort((a, b) => b.rank - a.rank);
  const listing = (places: Destination[]): Menu[] =>
    menusOf(display.t, cellLabel(board, from), places);
  if (!isTooEmpty(board)) return listing(ranked);

  const right = ranked.filter(({ to }) => inRightHalf(board, to));
  if (rightHalf) return listing(right);
  // The right half's least likely places make room, and the last item leads to them.
  const leftOut = right.slice(MENUS * MENU_SIZE - 1 - ranked.length);
  const menus = listing(ranked.filter((place) => !leftOut.includes(place)));
  at(menus, MENUS - 1).items.push(rightHalfItem(display, board, from));
  return menus;
}
