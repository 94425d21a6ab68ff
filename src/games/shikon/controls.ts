import type { Viewing } from '../../core/game.ts';
import { at, chunks } from '../../core/lists.ts';
import type { Button, Menu, Row } from '../../core/screen.ts';
import { counted } from '../../core/words.ts';
import {
  cellsHolding,
  CLEAN,
  freeCells,
  groundAt,
  movesToSpread,
  pieceAt,
  taintIn,
  type Board,
} from './board.ts';
import { LESSONS } from './lessons.ts';
import { cellName, makeStep } from './notation.ts';
import { EMPTY, isSpirit, type Piece } from './pieces.ts';
import { fusionOf, isThreatened, type Fate } from './rules.ts';
import { areaOf } from './spirits.ts';
import type { State } from './state.ts';
import { nameOf, placeOf, tileOf, TILES } from './tiles.ts';

type Item = Menu['items'][number];

const MENU_SIZE = 25;
/** Three menus hold the 64 cells of the largest board, and leave a row for buttons. */
const MENU_ROWS = 3;

/** `name` is what a placeholder calls the item, when a list runs over several menus. */
function menus(prompt: string, entries: { name: string; item: Item }[]): Menu[] {
  const pages = chunks(entries, MENU_SIZE);
  return pages.map((page) => {
    const span = new Set([at(page, 0).name, at(page, page.length - 1).name]);
    return {
      placeholder: pages.length > 1 ? `${prompt} (${[...span].join(' to ')})` : `${prompt}…`,
      items: page.map(({ item }) => item),
    };
  });
}

function pieceItem(board: Board, cell: number): Item & { emoji: string } {
  const piece = pieceAt(board, cell);
  return {
    label: `${placeOf(board, cell)} · ${nameOf(piece)}`,
    emoji: tileOf(piece),
    action: { kind: 'look', focus: cellName(board.shape, cell) },
  };
}

function pieceMenus(board: Board, prompt: string): Menu[] {
  const order = (cell: number): number =>
    isSpirit(pieceAt(board, cell)) ? 0 : pieceAt(board, cell);
  const cells = cellsHolding(board, (piece) => piece !== EMPTY).sort((a, b) => order(a) - order(b));
  return menus(
    prompt,
    cells.map((cell) => ({
      name: `${nameOf(pieceAt(board, cell))} ${placeOf(board, cell)}`,
      item: {
        ...pieceItem(board, cell),
        ...(isThreatened(board, cell) && { description: 'The next spread takes it' }),
      },
    })),
  );
}

function placeEntry(
  board: Board,
  from: number,
  to: number,
): { rank: number; name: string; item: Item } {
  const made = fusionOf(board, from, to)?.spirit;
  const piece: Piece = made ?? pieceAt(board, from);
  const threatened = isThreatened(board, to);
  const doomed = threatened && movesToSpread(board) === 1;
  const reach = isSpirit(piece) && !doomed ? taintIn(board, areaOf(board, piece, to)) : 0;
  const place = placeOf(board, to);

  const item: Item = {
    label: made ? `${place} · fuses ${nameOf(made)}` : place,
    action: { kind: 'move', move: makeStep(board.shape, { from, to }) },
  };
  if (made) item.emoji = tileOf(made);
  else if (reach > 0) item.emoji = TILES.purified;
  else if (threatened) item.emoji = TILES.threatened;
  else item.emoji = groundAt(board, to) > CLEAN ? TILES.warded : TILES.clean;
  if (doomed) item.description = 'Destroyed at once: the aura spreads here after this move';
  else if (reach > 0) item.description = `Reaches ${counted(reach, 'tainted cell')} from here`;

  const rank = (made ? 100 : 0) + reach;
  return { rank, name: rank > 0 ? (made ? 'fusions' : 'best reach') : place, item };
}

function placeMenus(board: Board, from: number): Menu[] {
  const entries = freeCells(board).map((to) => placeEntry(board, from, to));
  return menus(
    `Move ${placeOf(board, from)} to`,
    entries.sort((a, b) => b.rank - a.rank),
  );
}

const switchTo = (label: string, emoji: string, lesson: number): Button => ({
  label,
  emoji,
  action: { kind: 'switch', options: { lesson } },
});

function takeBackButtons({ line }: State): Button[] {
  const disabled = line === '';
  return [
    { label: 'Undo', emoji: '↩️', disabled, action: { kind: 'move', move: 'undo' } },
    { label: 'Restart', disabled, action: { kind: 'move', move: 'restart' } },
  ];
}

const helpButtons = (state: State, { strict }: Viewing): Button[] =>
  strict
    ? []
    : [...takeBackButtons(state), { label: 'Hint', emoji: '💡', action: { kind: 'hint' } }];

export const offersLessons = (state: State, { newcomer, strict }: Viewing): boolean =>
  newcomer && !strict && !('lesson' in state.puzzle.origin);

export function choosingRows(state: State, board: Board, viewing: Viewing): Row[] {
  const rows: Row[] = pieceMenus(board, 'Choose a piece');
  const spirits = cellsHolding(board, isSpirit).slice(0, 5);
  if (spirits.length > 0 && rows.length < MENU_ROWS) {
    rows.push(spirits.map((cell) => ({ ...pieceItem(board, cell), style: 'primary' })));
  }
  const buttons = helpButtons(state, viewing);
  if (offersLessons(state, viewing)) {
    buttons.push({ ...switchTo('Start lesson 1', '🎓', 1), style: 'success' });
  }
  return buttons.length > 0 ? [...rows, buttons] : rows;
}

export function placingRows(state: State, board: Board, from: number, viewing: Viewing): Row[] {
  const places = placeMenus(board, from);
  const others = pieceMenus(board, 'Choose another piece');
  const trigger: Button = {
    label: 'Trigger',
    emoji: tileOf(pieceAt(board, from)),
    style: 'success',
    action: { kind: 'move', move: makeStep(board.shape, { from }) },
  };
  return [
    ...places,
    ...(places.length + others.length <= MENU_ROWS ? others : []),
    [
      ...(isSpirit(pieceAt(board, from)) ? [trigger] : []),
      { label: 'Back', action: { kind: 'look', focus: '' } },
      ...helpButtons(state, viewing),
    ],
  ];
}

function onwardButton(lesson: number): Button {
  if (lesson < LESSONS.length) return switchTo('Next lesson', '🎓', lesson + 1);
  const action = { kind: 'switch', options: { difficulty: 'easy' }, fresh: true } as const;
  return { label: 'Play a real board', emoji: '⛩️', action };
}

export function endRows(state: State, fate: Fate, { strict }: Viewing): Row[] {
  const { origin } = state.puzzle;
  const buttons: Button[] = [];
  if (fate !== 'purified' && !strict) buttons.push(...takeBackButtons(state));
  if (fate === 'purified' && 'lesson' in origin) {
    buttons.push({ ...onwardButton(origin.lesson), style: 'success' });
  }
  buttons.push({ label: 'Par solution', emoji: '📜', action: { kind: 'aside', topic: 'par 0' } });
  return [buttons];
}
