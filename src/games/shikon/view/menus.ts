import { at, evenChunks } from '../../../core/lists.ts';
import type { Menu } from '../../../core/screen.ts';
import type { Display } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { beside, cellsHolding, freeCells, pieceAt, type Board } from '../rules/board.ts';
import { cellName, makeStep, placeOf } from '../rules/notation.ts';
import { EMPTY, isSoul, isSpirit, kindOf, levelOf } from '../rules/pieces.ts';
import { isThreatened } from '../rules/steps.ts';
import { footingOf } from './drawing.ts';
import { previewOf } from './previews.ts';
import { kindName, nameOf, signOf, tileOf } from './tiles.ts';

type Item = Menu['items'][number];

export const MENU_SIZE = 25;

const paged = <T>(entries: T[]): T[][] => evenChunks(entries, MENU_SIZE);

const spanOf = (names: string[]): string =>
  [...new Set([at(names, 0), at(names, names.length - 1)])].join(' – ');

const briefly = (words: Words, board: Board, cell: number): string =>
  `${words.say(kindName(kindOf(pieceAt(board, cell))))} ${placeOf(board, cell)}`;

/** A1, A2 and so on, which is how a name is looked for in a list. */
const byName = ({ shape: { width } }: Board, cells: number[]): number[] =>
  cells.sort((a, b) => (a % width) - (b % width) || a - b);

function pieceControl(display: Display, board: Board, cell: number): Item {
  const { words } = display;
  const piece = pieceAt(board, cell);
  return {
    label: `${placeOf(board, cell)} · ${nameOf(words, piece)}`,
    emoji: tileOf(display, piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

/** Spirits first, then the souls kind by kind. */
export function pieceMenus(display: Display, board: Board, prompt: string): Menu[] {
  const { words } = display;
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
      ...pieceControl(display, board, cell),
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

function destination(display: Display, board: Board, from: number, to: number): Destination {
  const { words } = display;
  const { made, lost, purifies: reach } = previewOf(board, from, to);
  const piece = made ?? pieceAt(board, from);
  const company = beside(board, to).filter((cell) => cell !== from && isSoul(pieceAt(board, cell)));
  const name = placeOf(board, to);

  const item: Item = {
    label: made ? words.say('place-fuses', { place: name, spirit: nameOf(words, made) }) : name,
    emoji: made ? tileOf(display, made) : signOf(display, footingOf(board, to)),
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
  let rank = 0;
  if (lost) {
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

/** Places that fuse, reach the aura or join the soul's own kind come first, and the rest in order. */
export function placeMenus(display: Display, board: Board, from: number): Menu[] {
  const { words } = display;
  const all = byName(board, freeCells(board)).map((to) => destination(display, board, from, to));
  const ranked = all.toSorted((a, b) => b.rank - a.rank);

  const place = placeOf(board, from);
  const menu = (placeholder: string, page: Destination[]): Menu => ({
    placeholder,
    items: page.map(({ item }) => item),
  });
  const span = (page: Destination[]): string => spanOf(page.map(({ name }) => name));

  const pages = paged(ranked);
  if (pages.length === 1) return [menu(words.say('move-to', { place }), ranked)];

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
