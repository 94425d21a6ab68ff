import type { Options } from '../../../engine/options.ts';
import type { Button, Row } from '../../../engine/screen.ts';
import type { Display, Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { LAST_LEVEL } from '../rules/chapters.ts';
import { LESSONS } from '../rules/lessons.ts';
import { cellLabel, makeStep } from '../rules/notation.ts';
import { isSpirit } from '../rules/pieces.ts';
import { nextLevel, type PlayerData } from '../rules/stars.ts';
import { boardOf, type Origin, type State } from '../rules/state.ts';
import { DETAILS_TOPIC } from './details.ts';
import { mapButton } from './levels.ts';
import { destinationMenus, pieceMenus } from './menus.ts';
import { triggerWins } from './preview.ts';
import { quickMenus } from './quick.ts';
import { solutionButton } from './solution.ts';
import { pieceEmoji } from './tiles.ts';

/** Of a board's four rows, one is its buttons. */
const MOST_MENUS = 3;

const switchButton = (label: string, options: Options): Button => ({
  label,
  style: 'success',
  action: { kind: 'switch', options },
});

const undoButtons = ({ line }: State, { t, allowed }: Viewing): Button[] =>
  allowed.undo
    ? [{ label: t('button-undo'), disabled: line === '', action: { kind: 'move', move: 'undo' } }]
    : [];

/** A level or a lesson restarts as a new game, which has had no help and so can earn every star. */
function restartButtons(state: State, { t, allowed, assisted }: Viewing): Button[] {
  const { origin } = state.puzzle;
  const label = t('button-restart');
  const moved = state.line !== '';
  if ('difficulty' in origin || !allowed.help)
    return allowed.undo && moved ? [{ label, action: { kind: 'move', move: 'restart' } }] : [];
  return moved || state.undone || assisted
    ? [{ label, action: { kind: 'switch', options: origin } }]
    : [];
}

const hintButtons = ({ t, allowed }: Viewing): Button[] =>
  allowed.help ? [{ label: t('button-hint'), action: { kind: 'hint' } }] : [];

export const offersLessons = (state: State, { newcomer, allowed }: Viewing): boolean =>
  newcomer && allowed.help && 'difficulty' in state.puzzle.origin;

/** On an untouched seeded board: the first lesson for a newcomer, or else the player's next level. */
function invitation(state: State, viewing: Viewing<PlayerData>): Button | undefined {
  const { t, playerData, allowed } = viewing;
  if (offersLessons(state, viewing)) return switchButton(t('start-lessons'), { lesson: 1 });
  const untouched = allowed.help && state.news.length === 0 && 'difficulty' in state.puzzle.origin;
  const level = untouched && playerData && nextLevel(playerData);
  if (!level) return undefined;
  const label = t('start-level.instead', { level });
  return { label, action: { kind: 'switch', options: { level } } };
}

/** With no spirit at hand it is greyed and says why. Left out, it would let a double tap land on Undo. */
function triggerButton(display: Display, board: Board, from?: number): Button {
  const { t } = display;
  if (from === undefined || !isSpirit(pieceAt(board, from)))
    return {
      label: t(board.pieces.some(isSpirit) ? 'button-trigger.unchosen' : 'button-trigger.none'),
      disabled: true,
      action: { kind: 'look', focus: '' },
    };
  return {
    label: t('button-trigger', { cell: cellLabel(board, from) }),
    emoji: pieceEmoji(display, pieceAt(board, from)),
    // Green reads as advice, so only a trigger that wins has it.
    style: triggerWins(board, from) ? 'success' : undefined,
    action: { kind: 'move', move: makeStep(board.shape, { from }) },
  };
}

/** The cell of the spirit that the last move fused or carried, if it still stands. */
export function spiritJustPlaced({ news: [first] }: State, board: Board): number | undefined {
  const moved = first?.type === 'moved' || first?.type === 'fused';
  return moved && isSpirit(pieceAt(board, first.to)) ? first.to : undefined;
}

/** Before a piece is chosen. */
export function choosingRows(state: State, board: Board, viewing: Viewing<PlayerData>): Row[] {
  const { t } = viewing;
  const invited = invitation(state, viewing);
  const menus = [...pieceMenus(viewing, board), ...quickMenus(viewing, board)];
  return [
    ...menus.slice(0, MOST_MENUS),
    [
      ...(invited
        ? [invited]
        : [
            triggerButton(viewing, board, spiritJustPlaced(state, board)),
            ...undoButtons(state, viewing),
          ]),
      ...hintButtons(viewing),
      // A party's votes would scatter over typed lines.
      ...(viewing.shared ? [] : [{ label: t('button-type'), action: { kind: 'form' } } as const]),
    ],
  ];
}

/** Once the piece on `from` is chosen. The way back is last, so that a double tap on it plays nothing. */
export function placingRows(state: State, board: Board, from: number, viewing: Viewing): Row[] {
  const { t } = viewing;
  return [
    ...destinationMenus(viewing, board, from),
    [
      triggerButton(viewing, board, from),
      ...undoButtons(state, viewing),
      ...hintButtons(viewing),
      { label: t('button-cancel'), action: { kind: 'look', focus: '' } },
    ],
  ];
}

export const besideButtons = (state: State, viewing: Viewing): Button[] => [
  { label: viewing.t('button-details'), action: { kind: 'page', topic: DETAILS_TOPIC } },
  ...restartButtons(state, viewing),
];

function nextButtons(t: Translator, origin: Origin): Button[] {
  if ('level' in origin)
    return origin.level < LAST_LEVEL
      ? [switchButton(t('next-level'), { level: origin.level + 1 })]
      : [];
  if (!('lesson' in origin)) return [];
  return [
    origin.lesson < LESSONS.length
      ? switchButton(t('next-lesson'), { lesson: origin.lesson + 1 })
      : switchButton(t('start-level', { level: 1 }), { level: 1 }),
  ];
}

export function endingRows(state: State, won: boolean, viewing: Viewing): Row[] {
  const { t, givenUp, allowed, settled } = viewing;
  const { origin } = state.puzzle;
  const pages = [solutionButton(t), ...('level' in origin && allowed.help ? [mapButton(t)] : [])];
  const undo = undoButtons(state, viewing);
  // A daily's loss waits to be undone. The greyed Trigger keeps Undo from under a double tap.
  if (!settled && !givenUp)
    return [[triggerButton(viewing, boardOf(state)), ...undo, ...restartButtons(state, viewing)]];
  if (givenUp || !allowed.help) return [pages];

  // No Restart: the bot adds its own button for playing the same board again.
  return [
    won && !('difficulty' in origin) ? nextButtons(t, origin) : undo,
    [...pages, ...(won ? [] : hintButtons(viewing))],
  ].filter((row) => row.length > 0);
}
