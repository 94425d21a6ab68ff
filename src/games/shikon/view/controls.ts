import { rulesOf } from '../../../core/game.ts';
import { evenChunks } from '../../../core/lists.ts';
import type { Options } from '../../../core/options.ts';
import type { Button, Menu, Row } from '../../../core/screen.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { LAST_LEVEL } from '../rules/chapters.ts';
import { EDITIONS } from '../rules/editions.ts';
import { LESSONS } from '../rules/lessons.ts';
import { makeStep } from '../rules/notation.ts';
import { isSpirit } from '../rules/pieces.ts';
import { nextLevel, type Notebook } from '../rules/stars.ts';
import { boardOf, type Origin, type State } from '../rules/state.ts';
import { mapButton } from './levels.ts';
import { MENU_SIZE, MENUS, pieceMenus, placeMenus, type Choice } from './menus.ts';
import { quickItems } from './quick.ts';
import { solutionButton } from './solution.ts';

const MOST_MENUS = MENUS + 1;

type Seen = Viewing<Notebook>;

const switchButton = (label: string, options: Options): Button => ({
  label,
  style: 'success',
  action: { kind: 'switch', options },
});

function mayUndo({ puzzle }: State, { mode }: Seen): boolean {
  const allowed = rulesOf({ editions: EDITIONS }, puzzle.edition ?? 1)?.dailyAllows ?? [];
  return mode === 'solo' || (mode === 'daily' && allowed.includes('undo'));
}

const takeBackButtons = (state: State, viewing: Seen, moves: string[]): Button[] =>
  (mayUndo(state, viewing) ? moves : []).map((move) => ({
    label: viewing.words.say(`button-${move}`),
    disabled: state.line === '',
    action: { kind: 'move', move },
  }));

const hintButtons = ({ words, mode }: Seen): Button[] =>
  mode === 'solo' ? [{ label: words.say('button-hint'), action: { kind: 'hint' } }] : [];

export const offersLessons = (state: State, { newcomer, mode }: Seen): boolean =>
  newcomer && mode === 'solo' && 'difficulty' in state.puzzle.origin;

/** On an untouched board of no lesson or level: the first lesson for a newcomer, or else their next level. */
function invitation(state: State, viewing: Seen): Button | undefined {
  const { words, notebook, mode } = viewing;
  if (offersLessons(state, viewing)) return switchButton(words.say('start-lessons'), { lesson: 1 });
  const untouched =
    mode === 'solo' && state.news.length === 0 && 'difficulty' in state.puzzle.origin;
  const level = untouched && notebook && nextLevel(notebook);
  return level ? switchButton(words.say('start-level', { level }), { level }) : undefined;
}

/** It leads the first row, and a trigger greys it out, so a second tap on it does nothing. */
const triggerButton = (words: Words, board: Board, from?: number): Button => ({
  label: words.say('button-trigger'),
  style: 'success',
  ...(from !== undefined && isSpirit(pieceAt(board, from))
    ? { action: { kind: 'move', move: makeStep(board.shape, { from }) } }
    : { disabled: true, action: { kind: 'look', focus: '' } }),
});

/** Where the last move put its piece. */
export const landingOf = ({ news: [first] }: State): number | undefined =>
  first?.type === 'moved' || first?.type === 'fused' ? first.to : undefined;

function quickMenus(state: State, board: Board, viewing: Seen): Menu[] {
  const restart = takeBackButtons(state, viewing, ['restart'])
    .filter(({ disabled }) => !disabled)
    .map(({ label = '', action }) => ({ label, action }));
  const plays = quickItems(viewing, board, MENU_SIZE - restart.length);
  const placeholder = viewing.words.say(plays.length > 0 ? 'quick-menu' : 'quick-none');
  const items = [...plays, ...restart];
  return items.length > 0
    ? evenChunks(items, MENU_SIZE).map((page) => ({ placeholder, items: page }))
    : [
        {
          placeholder,
          disabled: true,
          items: [{ label: placeholder, action: { kind: 'look', focus: '' } }],
        },
      ];
}

export function choosingRows(state: State, board: Board, viewing: Seen): Row[] {
  const { words } = viewing;
  const invited = invitation(state, viewing);
  const pieces = pieceMenus(viewing, board, words.say('choose-piece'));
  return [
    [
      ...(invited
        ? [invited]
        : [
            triggerButton(words, board, landingOf(state)),
            ...takeBackButtons(state, viewing, ['undo']),
          ]),
      ...hintButtons(viewing),
      // A party votes on one move at a time.
      ...(viewing.mode === 'party'
        ? []
        : [{ label: words.say('button-type'), action: { kind: 'form' } } as const]),
    ],
    ...quickMenus(state, board, viewing).slice(0, MOST_MENUS - pieces.length),
    ...pieces,
  ];
}

export function placingRows(state: State, board: Board, choice: Choice, viewing: Seen): Row[] {
  const { words } = viewing;
  const places = placeMenus(viewing, board, choice);
  return [
    [
      triggerButton(words, board, choice.from),
      ...takeBackButtons(state, viewing, ['undo']),
      ...hintButtons(viewing),
      { label: words.say('button-back'), action: { kind: 'look', focus: '' } },
    ],
    ...[...places, ...pieceMenus(viewing, board, words.say('choose-another'))].slice(0, MENUS),
  ];
}

function onwardButtons(words: Words, origin: Origin): Button[] {
  if ('level' in origin) {
    return origin.level < LAST_LEVEL
      ? [switchButton(words.say('next-level'), { level: origin.level + 1 })]
      : [];
  }
  if (!('lesson' in origin)) return [];
  return [
    origin.lesson < LESSONS.length
      ? switchButton(words.say('next-lesson'), { lesson: origin.lesson + 1 })
      : switchButton(words.say('start-level', { level: 1 }), { level: 1 }),
  ];
}

export function endRows(state: State, won: boolean, viewing: Seen): Row[] {
  const { words, givenUp, mode, settled } = viewing;
  const { origin } = state.puzzle;
  const map = 'level' in origin && mode === 'solo' ? [mapButton(words)] : [];
  if (givenUp) return [[solutionButton(words), ...map]];
  // A daily's loss that waits for an undo. Undo is second, where a second tap on Trigger cannot land.
  if (!settled)
    return [
      [
        triggerButton(words, boardOf(state)),
        ...takeBackButtons(state, viewing, ['undo', 'restart']),
      ],
    ];
  if (mode !== 'solo') return [[solutionButton(words)]];
  const onward = won ? onwardButtons(words, origin) : [];
  return [
    [solutionButton(words), ...map, ...(won ? [] : hintButtons(viewing))],
    [
      ...onward,
      ...takeBackButtons(state, viewing, onward.length > 0 ? ['restart'] : ['undo', 'restart']),
    ],
  ];
}
