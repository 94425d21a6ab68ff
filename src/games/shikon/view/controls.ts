import { rulesOf } from '../../../engine/game.ts';
import { evenChunks } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/options.ts';
import type { Button, Menu, Row } from '../../../engine/screen.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { LAST_LEVEL } from '../rules/chapters.ts';
import { EDITIONS } from '../rules/editions.ts';
import { LESSONS } from '../rules/lessons.ts';
import { makeStep } from '../rules/notation.ts';
import { isSpirit } from '../rules/pieces.ts';
import { nextLevel, type PlayerData } from '../rules/stars.ts';
import { boardOf, type Origin, type State } from '../rules/state.ts';
import { mapButton } from './levels.ts';
import { MENU_SIZE, MENUS, pieceMenus, placeMenus, type Choice } from './menus.ts';
import { quickItems } from './quick.ts';
import { solutionButton } from './solution.ts';

const MOST_MENUS = MENUS + 1;

type Seen = Viewing<PlayerData>;

const switchButton = (label: string, options: Options): Button => ({
  label,
  style: 'success',
  action: { kind: 'switch', options },
});

const takeBackButtons = (state: State, viewing: Seen, moves: string[]): Button[] =>
  (viewing.allowed.undo ? moves : []).map((move) => ({
    label: viewing.t(`button-${move}`),
    disabled: state.line === '',
    action: { kind: 'move', move },
  }));

const hintButtons = ({ t, allowed }: Seen): Button[] =>
  allowed.help ? [{ label: t('button-hint'), action: { kind: 'hint' } }] : [];

export const offersLessons = (state: State, { newcomer, allowed }: Seen): boolean =>
  newcomer && allowed.help && 'difficulty' in state.puzzle.origin;

/** On an untouched board of no lesson or level: the first lesson for a newcomer, or else their next level. */
function invitation(state: State, viewing: Seen): Button | undefined {
  const { t, playerData, allowed } = viewing;
  if (offersLessons(state, viewing)) return switchButton(t('start-lessons'), { lesson: 1 });
  const untouched = allowed.help && state.news.length === 0 && 'difficulty' in state.puzzle.origin;
  const level = untouched && playerData && nextLevel(playerData);
  return level ? switchButton(t('start-level', { level }), { level }) : undefined;
}

/** It leads the first row, and a trigger greys it out, so a second tap on it does nothing. */
const triggerButton = (t: Translator, board: Board, from?: number): Button => ({
  label: t('button-trigger'),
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
  const placeholder = viewing.t(plays.length > 0 ? 'quick-menu' : 'quick-none');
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
  const { t } = viewing;
  const invited = invitation(state, viewing);
  const pieces = pieceMenus(viewing, board, t('choose-piece'));
  return [
    [
      ...(invited
        ? [invited]
        : [
            triggerButton(t, board, landingOf(state)),
            ...takeBackButtons(state, viewing, ['undo']),
          ]),
      ...hintButtons(viewing),
      // A party votes on one move at a time.
      ...(viewing.shared ? [] : [{ label: t('button-type'), action: { kind: 'form' } } as const]),
    ],
    ...quickMenus(state, board, viewing).slice(0, MOST_MENUS - pieces.length),
    ...pieces,
  ];
}

export function placingRows(state: State, board: Board, choice: Choice, viewing: Seen): Row[] {
  const { t } = viewing;
  const places = placeMenus(viewing, board, choice);
  return [
    [
      triggerButton(t, board, choice.from),
      ...takeBackButtons(state, viewing, ['undo']),
      ...hintButtons(viewing),
      { label: t('button-back'), action: { kind: 'look', focus: '' } },
    ],
    ...[...places, ...pieceMenus(viewing, board, t('choose-another'))].slice(0, MENUS),
  ];
}

function onwardButtons(t: Translator, origin: Origin): Button[] {
  if ('level' in origin) {
    return origin.level < LAST_LEVEL
      ? [switchButton(t('next-level'), { level: origin.level + 1 })]
      : [];
  }
  if (!('lesson' in origin)) return [];
  return [
    origin.lesson < LESSONS.length
      ? switchButton(t('next-lesson'), { lesson: origin.lesson + 1 })
      : switchButton(t('start-level', { level: 1 }), { level: 1 }),
  ];
}

export function endRows(state: State, won: boolean, viewing: Seen): Row[] {
  const { t, givenUp, allowed, settled } = viewing;
  const { origin } = state.puzzle;
  const map = 'level' in origin && allowed.help ? [mapButton(t)] : [];
  if (givenUp) return [[solutionButton(t), ...map]];
  // A daily's loss that waits for an undo. Undo is second, where a second tap on Trigger cannot land.
  if (!settled)
    return [
      [triggerButton(t, boardOf(state)), ...takeBackButtons(state, viewing, ['undo', 'restart'])],
    ];
  if (!allowed.help) return [[solutionButton(t)]];
  const onward = won ? onwardButtons(t, origin) : [];
  return [
    [solutionButton(t), ...map, ...(won ? [] : hintButtons(viewing))],
    [
      ...onward,
      ...takeBackButtons(state, viewing, onward.length > 0 ? ['restart'] : ['undo', 'restart']),
    ],
  ];
}
