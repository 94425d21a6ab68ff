import { at, range } from '../../../engine/lists.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { PLACES } from '../generator/places.ts';
import {
  cellsHolding,
  movesToSpread,
  pieceAt,
  soulsOn,
  taintedCount,
  type Board,
} from '../rules/board.ts';
import { chapterOf } from '../rules/chapters.ts';
import { LESSONS } from '../rules/lessons.ts';
import {
  countIn,
  EMPTY,
  HARMONY,
  isSpirit,
  kindOf,
  LOVE,
  SOUL_KINDS,
  type Kind,
} from '../rules/pieces.ts';
import { spawnedKind } from '../rules/spirits.ts';
import type { Puzzle, State } from '../rules/state.ts';
import { isThreatened } from '../rules/steps.ts';
import { cellList, piecesOn, sentences } from './names.ts';
import { markArgs, markEmoji, pieceEmoji } from './tiles.ts';

export function titleOf(t: Translator, { origin }: Puzzle): string {
  if ('lesson' in origin) {
    const { lesson } = origin;
    return t('title-lesson', { lesson, lessons: LESSONS.length, title: msg(`lesson-${lesson}`) });
  }
  if ('level' in origin)
    return t('title-level', {
      level: origin.level,
      title: msg(`chapter-${chapterOf(origin.level)}`),
    });
  return t('title-seeded', {
    title: msg(`place-${at(PLACES, origin.place).id}`),
    difficulty: msg(`difficulty-${origin.difficulty}.lower`),
  });
}

export const parText = (t: Translator, { par, proven }: Puzzle): string =>
  t(proven ? 'par.proven' : 'par', { moves: par });

export const movesText = (t: Translator, { moves, puzzle }: State): string =>
  sentences(t('moves-made', { moves }), parText(t, puzzle));

/** What the cells that the next spread takes are called. Unicode has an emoji in place of stripes. */
export const threatenedName = (display: Display): string =>
  display.t(display.tileset.layered ? 'threatened' : 'threatened.unicode', {
    threatened: markEmoji(display, 'threatened'),
  });

/** Says what the ward tiles are, while the board has any. */
function wardsText(display: Display, { ground }: Board): string | false {
  const marks = markArgs(display);
  const fading = ground.filter((spreads) => spreads === 1).length;
  const text = sentences(
    ground.some((spreads) => spreads > 1) && display.t('wards-key', marks),
    fading > 0 && display.t('spread-fades', { ...marks, wards: fading }),
  );
  return text !== '' && text;
}

/** The lines above the board: its wards, what is left to purify, and what the next spread will do. */
export function goalText(display: Display, board: Board): string {
  const { t } = display;
  const { cells } = board.shape;
  const threatened = cells.filter((cell) => isThreatened(board, cell));
  const doomed = threatened.filter((cell) => pieceAt(board, cell) !== EMPTY);
  const when = msg('spread-when', { moves: movesToSpread(board) });
  const goal = sentences(
    t('goal', { cells: taintedCount(board), tainted: markEmoji(display, 'tainted') }),
    threatened.length > 0
      ? t('spread', { when, threatened: threatenedName(display) })
      : t(board.laws.fading ? 'spread-held' : 'spread-walled-in', { when }),
    doomed.length > 0 &&
      t('spread-destroys', { count: doomed.length, cells: cellList(t, board, doomed) }),
  );
  return lines(wardsText(display, board), goal);
}

/** Names the spirits, unless the only one is on `told`, which the screen has just described. */
export function spiritsText(display: Display, board: Board, told?: number): string | false {
  const cells = cellsHolding(board, isSpirit);
  return (
    cells.some((cell) => cell !== told) &&
    display.t('spirits-held', { pieces: piecesOn(display, board, cells) })
  );
}

/** How many coming spawns matter: 8 if Love is held or can be fused, 4 if only Harmony is, or none. */
function spawnsShown(board: Board): number {
  const souls = soulsOn(board);
  const holds = (kind: Kind): boolean =>
    board.pieces.some((piece) => isSpirit(piece) && kindOf(piece) === kind);
  if (holds(LOVE) || countIn(souls, LOVE) >= 3) return 8;
  return holds(HARMONY) || SOUL_KINDS.every((kind) => countIn(souls, kind) > 0) ? 4 : 0;
}

export function spawnsText(display: Display, board: Board): string | false {
  const souls = range(spawnsShown(board)).map((i) =>
    pieceEmoji(display, spawnedKind(board, board.spawned + i)),
  );
  return souls.length > 0 && display.t('next-spawns', { souls: souls.join('') });
}
