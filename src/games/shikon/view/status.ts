import { range } from '../../../engine/lists.ts';
import { meter } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import {
  cellsHolding,
  CLEAN,
  groundAt,
  movesToSpread,
  pieceAt,
  soulsOn,
  type Board,
} from '../rules/board.ts';
import { cellLabel } from '../rules/notation.ts';
import {
  countIn,
  EMPTY,
  HARMONY,
  isSpirit,
  kindOf,
  KINDS,
  levelOf,
  LOVE,
  SOUL_KINDS,
  spiritOf,
  type Kind,
  type SoulCounts,
} from '../rules/pieces.ts';
import { spawnedKind } from '../rules/spirits.ts';
import { isThreatened } from '../rules/steps.ts';
import { roll } from './drawing.ts';
import { kindName, placesOf, signOf, tileOf } from './tiles.ts';

/** How far ahead spawns are shown: as far as Love reaches, less for Harmony, or not at all. */
function foresight(board: Board, souls: SoulCounts): number {
  const holds = (kind: Kind): boolean =>
    board.pieces.some((piece) => isSpirit(piece) && kindOf(piece) === kind);
  if (holds(LOVE) || countIn(souls, LOVE) >= 3) return 8;
  return holds(HARMONY) || SOUL_KINDS.every((kind) => countIn(souls, kind) > 0) ? 4 : 0;
}

export const comingSouls = (display: Display, board: Board): string =>
  range(foresight(board, soulsOn(board)))
    .map((i) => tileOf(display, spawnedKind(board, board.spawned + i)))
    .join('');

function spreadLines(display: Display, board: Board): string[] {
  const left = movesToSpread(board);
  const { interval } = board.laws;
  const cells = board.shape.cells.filter((cell) => isThreatened(board, cell));
  const doomed = cells.filter((cell) => pieceAt(board, cell) !== EMPTY);
  const takes = display.t(doomed.length > 0 ? 'takes-pieces' : 'takes', {
    cells: cells.length,
    pieces: roll(display, board, doomed),
  });
  return [
    `${signOf(display, 'tainted')} ${display.t('spreads', { moves: left })} ${meter(interval - left, interval)}`,
    cells.length > 0 ? `${signOf(display, 'threatened')} ${takes}` : display.t('walled-in'),
  ];
}

function spiritLines(display: Display, board: Board): string[] {
  const spirits = cellsHolding(board, isSpirit);
  return KINDS.flatMap((kind) => {
    const each = spirits
      .filter((cell) => kindOf(pieceAt(board, cell)) === kind)
      .map((cell) =>
        display.t('level-on', {
          level: levelOf(pieceAt(board, cell)),
          place: cellLabel(board, cell),
        }),
      );
    return each.length > 0
      ? `${tileOf(display, spiritOf(kind, 1))} ${display.t(kindName(kind))} ${each.join(', ')}`
      : [];
  });
}

/** What the tiles cannot show: how long wards last, and those that a piece stands on. */
function wardLines(display: Display, board: Board): string[] {
  const wards = board.shape.cells.filter((cell) => groundAt(board, cell) > CLEAN);
  if (!board.laws.fading) {
    const hidden = wards.filter((cell) => pieceAt(board, cell) !== EMPTY);
    return hidden.length > 0
      ? [
          `${signOf(display, 'warded')} ${display.t('safe-on-wards', { places: placesOf(board, hidden) })}`,
        ]
      : [];
  }
  const spans = range(5).flatMap((i) => {
    const cells = wards.filter((cell) => groundAt(board, cell) === i + 1);
    return cells.length > 0
      ? display.t('ward-span', { spreads: i + 1, places: placesOf(board, cells) })
      : [];
  });
  return spans.length > 0
    ? [`${signOf(display, 'warded')} ${display.t('ward-spans', { spans: spans.join('; ') })}`]
    : [];
}

function soulLines(display: Display, board: Board): string[] {
  const souls = soulsOn(board);
  const stock = SOUL_KINDS.filter((kind) => countIn(souls, kind) > 0).map(
    (kind) => `${tileOf(display, kind)}×${countIn(souls, kind)}`,
  );
  const coming = comingSouls(display, board);
  return [
    ...(stock.length > 0 ? [display.t('stock', { souls: stock.join(' ') })] : []),
    ...(coming.length > 0 ? [display.t('next-spawns', { souls: coming })] : []),
  ];
}

/** All that a player needs beside the tiles to plan ahead. */
export const statusLines = (display: Display, board: Board): string[] => [
  ...spreadLines(display, board),
  ...spiritLines(display, board),
  ...wardLines(display, board),
  ...soulLines(display, board),
];
