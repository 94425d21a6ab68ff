import type { Button, Row } from '../../core/screen.ts';
import type { Viewing } from '../../core/view.ts';
import { cellsHolding, pieceAt, type Board } from './board.ts';
import { LESSONS } from './lessons.ts';
import { MENU_ROWS, pieceControl, pieceMenus, placeMenus } from './menus.ts';
import { makeStep } from './notation.ts';
import { isSpirit } from './pieces.ts';
import type { Fate } from './rules.ts';
import { SOLUTION_BUTTON } from './solution.ts';
import type { State } from './state.ts';
import { tileOf } from './tiles.ts';

const lessonButton = (label: string, lesson: number): Button => ({
  label,
  emoji: '🎓',
  style: 'success',
  action: { kind: 'switch', options: { lesson } },
});

function takeBackButtons({ line }: State, { strict }: Viewing): Button[] {
  if (strict) return [];
  const disabled = line === '';
  return [
    { label: 'Undo', disabled, action: { kind: 'move', move: 'undo' } },
    { label: 'Restart', disabled, action: { kind: 'move', move: 'restart' } },
  ];
}

const helpButtons = (state: State, viewing: Viewing): Button[] =>
  viewing.strict
    ? []
    : [
        ...takeBackButtons(state, viewing),
        { label: 'Hint', emoji: '💡', action: { kind: 'hint' } },
      ];

export const offersLessons = (state: State, { newcomer, strict }: Viewing): boolean =>
  newcomer && !strict && !('lesson' in state.puzzle.origin);

export function choosingRows(state: State, board: Board, viewing: Viewing): Row[] {
  const rows: Row[] = pieceMenus(board, 'Choose a piece');
  const spirits = cellsHolding(board, isSpirit).slice(0, 5);
  if (spirits.length > 0 && rows.length < MENU_ROWS) {
    rows.push(spirits.map((cell) => ({ ...pieceControl(board, cell), style: 'primary' })));
  }
  const buttons = helpButtons(state, viewing);
  if (offersLessons(state, viewing)) buttons.push(lessonButton('Start lesson 1', 1));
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
      // No Hint: a fifth button would wrap on a phone.
      ...takeBackButtons(state, viewing),
    ],
  ];
}

function onwardButton(lesson: number): Button {
  if (lesson < LESSONS.length) return lessonButton('Next lesson', lesson + 1);
  const action = { kind: 'switch', options: { difficulty: 'easy' }, fresh: true } as const;
  return { label: 'Play a real board', emoji: '⛩️', style: 'success', action };
}

export function endRows(state: State, fate: Fate, viewing: Viewing): Row[] {
  const { origin } = state.puzzle;
  const won = fate === 'purified';
  const buttons = (won ? takeBackButtons : helpButtons)(state, viewing);
  buttons.push(SOLUTION_BUTTON);
  return won && 'lesson' in origin ? [[onwardButton(origin.lesson)], buttons] : [buttons];
}
