import type { Button, Row } from '../../../core/screen.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { cellsHolding, pieceAt, type Board } from '../rules/board.ts';
import { LESSONS } from '../rules/lessons.ts';
import { makeStep, placeOf } from '../rules/notation.ts';
import { isSpirit } from '../rules/pieces.ts';
import type { State } from '../rules/state.ts';
import { MENU_ROWS, pieceControl, pieceMenus, placeMenus } from './menus.ts';
import { solutionButton } from './solution.ts';
import { tileOf } from './tiles.ts';

const GAME_ROWS = 4;
const SPIRIT_BUTTONS = 3;

const lessonButton = (label: string, lesson: number): Button => ({
  label,
  emoji: '🎓',
  style: 'success',
  action: { kind: 'switch', options: { lesson } },
});

const takeBackButtons = (
  { line }: State,
  { words, mode }: Viewing,
  moves = ['undo', 'restart'],
): Button[] =>
  mode === 'solo'
    ? moves.map((move) => ({
        label: words.say(`button-${move}`),
        disabled: line === '',
        action: { kind: 'move', move },
      }))
    : [];

const hintButtons = ({ words, mode }: Viewing): Button[] =>
  mode === 'solo'
    ? [{ label: words.say('button-hint'), emoji: '💡', action: { kind: 'hint' } }]
    : [];

export const offersLessons = (state: State, { newcomer, mode }: Viewing): boolean =>
  newcomer && mode === 'solo' && !('lesson' in state.puzzle.origin);

/** Trigger always leads the first row, so that a second tap on it finds it greyed out. */
const triggerButton = (words: Words, board: Board, from?: number): Button => ({
  label: words.say('button-trigger'),
  style: 'success',
  ...(from === undefined
    ? { disabled: true, action: { kind: 'look', focus: '' } }
    : {
        emoji: tileOf(pieceAt(board, from)),
        action: { kind: 'move', move: makeStep(board.shape, { from }) },
      }),
});

const filled = (rows: Row[]): Row[] => rows.filter((row) => !Array.isArray(row) || row.length > 0);

export function choosingRows(state: State, board: Board, viewing: Viewing): Row[] {
  const { words } = viewing;
  const spirits = cellsHolding(board, isSpirit)
    .slice(0, SPIRIT_BUTTONS)
    .map((cell): Button => ({
      ...pieceControl(words, board, cell),
      label: placeOf(board, cell),
      style: 'primary',
    }));
  const lessons = offersLessons(state, viewing)
    ? [lessonButton(words.say('start-lessons'), 1)]
    : [];
  return filled([
    [triggerButton(words, board), ...spirits],
    ...pieceMenus(words, board, words.say('choose-piece')),
    [...takeBackButtons(state, viewing), ...hintButtons(viewing), ...lessons],
  ]).slice(-GAME_ROWS);
}

export function placingRows(state: State, board: Board, from: number, viewing: Viewing): Row[] {
  const { words } = viewing;
  const places = placeMenus(words, board, from);
  const others = pieceMenus(words, board, words.say('choose-another'));
  return filled([
    [
      triggerButton(words, board, isSpirit(pieceAt(board, from)) ? from : undefined),
      { label: words.say('button-back'), action: { kind: 'look', focus: '' } },
    ],
    ...places,
    ...(places.length + others.length < MENU_ROWS ? others : []),
    takeBackButtons(state, viewing),
  ]).slice(0, GAME_ROWS);
}

function onwardButton(words: Words, lesson: number): Button {
  if (lesson < LESSONS.length) return lessonButton(words.say('next-lesson'), lesson + 1);
  const action = { kind: 'switch', options: { difficulty: 'easy' }, fresh: true } as const;
  return { label: words.say('real-board'), emoji: '⛩️', style: 'success', action };
}

export function endRows(state: State, won: boolean, viewing: Viewing): Row[] {
  const { words, givenUp, mode } = viewing;
  const { origin } = state.puzzle;
  const solution = solutionButton(words);
  if (givenUp) return [[solution]];
  if (!won) return filled([[solution, ...hintButtons(viewing)], takeBackButtons(state, viewing)]);
  return filled([
    [solution],
    'lesson' in origin && mode === 'solo'
      ? [onwardButton(words, origin.lesson), ...takeBackButtons(state, viewing, ['restart'])]
      : takeBackButtons(state, viewing),
  ]);
}
