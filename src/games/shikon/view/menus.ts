import { at, evenChunks } from '../../../core/lists.ts';
import type { Menu } from '../../../core/screen.ts';
import type { Words } from '../../../core/words.ts';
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
} from '../rules/board.ts';
import { cellName, makeStep, placeOf } from '../rules/notation.ts';
import { EMPTY, isSoul, isSpirit, kindOf, levelOf } from '../rules/pieces.ts';
import { areaOf } from '../rules/spirits.ts';
import { fusionOf, isThreatened } from '../rules/steps.ts';
import { kindName, nameOf, tileOf, TILES } from './tiles.ts';

type Item = Menu['items'][number];

const MENU_SIZE = 25;
/** Three menus hold the 64 cells of the largest board, and leave a row for buttons. */
export const MENU_ROWS = 3;

const paged = <T>(entries: T[]): T[][] => evenChunks(entries, MENU_SIZE);

const spanOf = (names: string[]): string =>
  [...new Set([at(names, 0), at(names, names.length - 1)])].join(' – ');

const briefly = (words: Words, board: Board, cell: number): string =>
  `${words.say(kindName(kindOf(pieceAt(board, cell))))} ${placeOf(board, cell)}`;

/** A1, A2 and so on, which is how a name is looked for in a list. */
const byName = ({ shape: { width } }: Board, cells: number[]): number[] =>
  cells.sort((a, b) => (a % width) - (b % width) || a - b);

export function pieceControl(words: Words, board: Board, cell: number): Item {
  const piece = pieceAt(board, cell);
  return {
    label: `${placeOf(board, cell)} · ${nameOf(words, piece)}`,
    emoji: tileOf(piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

/** Spirits first, then the souls kind by kind. */
export function pieceMenus(words: Words, board: Board, prompt: string): Menu[] {
  const order = (cell: number): number =>
    isSpirit(pieceAt(board, cell)) ? 0 : pieceAt(board, cell);
  const cells = cellsHolding(board, (piece) => piece !== EMPTY);
  const pages = paged(byName(board, cells).sort((a, b) => order(a) - order(b)));
  return pages.map((page) => ({
    placeholder:
      pages.length === 1
        ? prompt
        : words.say('choose-among', {
            span: spanOf(page.map((cell) => briefly(words, board, cell))),
          }),
    items: page.map((cell) => ({
      ...pieceControl(words, board, cell),
      ...(isThreatened(board, cell) && { description: words.say('piece-doomed') }),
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

function destination(words: Words, board: Board, from: number, to: number): Destination {
  const moved = pieceAt(board, from);
  const made = fusionOf(board, from, to)?.spirit;
  const piece = made ?? moved;
  const threatened = isThreatened(board, to);
  const reach = isSpirit(piece) ? taintIn(board, areaOf(board, piece, to)) : 0;
  const company = beside(board, to).filter((cell) => cell !== from && isSoul(pieceAt(board, cell)));
  const name = placeOf(board, to);

  const ground = groundAt(board, to) > CLEAN ? TILES.warded : TILES.clean;
  const item: Item = {
    label: made ? words.say('place-fuses', { place: name, spirit: nameOf(words, made) }) : name,
    emoji: made ? tileOf(made) : threatened ? TILES.threatened : ground,
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
  let rank = 0;
  if (threatened && movesToSpread(board) === 1) {
    item.description = words.say('place-doomed');
  } else if (reach > 0) {
    item.description = words.say('place-reaches', { cells: reach });
    rank = reach;
  } else if (isSoul(piece) && company.length > 0) {
    item.description = words.say('place-beside', {
      pieces: words.allOf(company.map((cell) => briefly(words, board, cell))),
    });
    rank = company.some((cell) => pieceAt(board, cell) === piece) ? 1 : 0;
  }
  return { name, item, rank: made ? FUSION_RANK * levelOf(made) + rank : rank };
}

/**
 * Places that fuse, reach the aura or join the soul's own kind come first. When there is a row to
 * spare they get a menu of their own, and the full list stays in order.
 */
export function placeMenus(words: Words, board: Board, from: number): Menu[] {
  const all = byName(board, freeCells(board)).map((to) => destination(words, board, from, to));
  const ranked = all.toSorted((a, b) => b.rank - a.rank);
  const likely = ranked.filter(({ rank }) => rank > 0);
  const place = placeOf(board, from);
  const menu = (placeholder: string, page: Destination[]): Menu => ({
    placeholder,
    items: page.map(({ item }) => item),
  });
  const span = (page: Destination[]): string => spanOf(page.map(({ name }) => name));

  const pages = paged(ranked);
  if (pages.length === 1) return [menu(words.say('move-to', { place }), ranked)];
  if (pages.length < MENU_ROWS && likely.length > 0 && likely.length <= MENU_SIZE) {
    return [
      menu(words.say('move-to-likely', { place }), likely),
      ...paged(all).map((page) => menu(words.say('move-anywhere', { span: span(page) }), page)),
    ];
  }
  return pages.map((page) => {
    const rest = page.filter(({ rank }) => rank === 0);
    if (rest.length === page.length)
      return menu(words.say('move-to-span', { place, span: span(rest) }), page);
    return menu(
      rest.length > 0
        ? words.say('move-to-either', { place, span: span(rest) })
        : words.say('move-to-likely', { place }),
      page,
    );
  });
}
