import { counted } from '../../core/english.ts';
import { range } from '../../core/lists.ts';
import { meter } from '../../core/text.ts';
import {
  cellsHolding,
  CLEAN,
  groundAt,
  movesToSpread,
  pieceAt,
  soulsOn,
  type Board,
} from './board.ts';
import { roll } from './drawing.ts';
import {
  countIn,
  EMPTY,
  HARMONY,
  isSpirit,
  kindOf,
  KINDS,
  levelOf,
  LOVE,
  NAMES,
  SOUL_KINDS,
  spiritOf,
  type Kind,
  type Tally,
} from './pieces.ts';
import { isThreatened } from './rules.ts';
import { fortuneAt } from './spirits.ts';
import { placeOf, placesOf, tileOf, TILES } from './tiles.ts';

/** How far ahead spawns are shown: as far as Love reaches, less for Harmony, or not at all. */
function foresight(board: Board, souls: Tally): number {
  const holds = (kind: Kind): boolean =>
    board.pieces.some((piece) => isSpirit(piece) && kindOf(piece) === kind);
  if (holds(LOVE) || countIn(souls, LOVE) >= 3) return 8;
  return holds(HARMONY) || SOUL_KINDS.every((kind) => countIn(souls, kind) > 0) ? 4 : 0;
}

function spreadLines(board: Board): string[] {
  const left = movesToSpread(board);
  const { interval } = board.laws;
  const cells = board.shape.cells.filter((cell) => isThreatened(board, cell));
  const doomed = cells.filter((cell) => pieceAt(board, cell) !== EMPTY);
  const when = left === 1 ? 'after your next move' : `in ${left} moves`;
  const toll = doomed.length > 0 ? ` and ${roll(board, doomed)}` : '';
  return [
    `${TILES.tainted} **Spreads ${when}** ${meter(interval - left, interval)}`,
    cells.length > 0
      ? `${TILES.threatened} Takes ${counted(cells.length, 'cell')}${toll}`
      : 'Wards hold it in on every side',
  ];
}

function spiritLines(board: Board): string[] {
  const spirits = cellsHolding(board, isSpirit);
  return KINDS.flatMap((kind) => {
    const each = spirits
      .filter((cell) => kindOf(pieceAt(board, cell)) === kind)
      .map((cell) => `Lv ${levelOf(pieceAt(board, cell))} on ${placeOf(board, cell)}`);
    return each.length > 0 ? `${tileOf(spiritOf(kind, 1))} ${NAMES[kind]} ${each.join(', ')}` : [];
  });
}

/** What the tiles cannot show: how long wards last, and those that a piece stands on. */
function wardLines(board: Board): string[] {
  const wards = board.shape.cells.filter((cell) => groundAt(board, cell) > CLEAN);
  if (!board.laws.fading) {
    const hidden = wards.filter((cell) => pieceAt(board, cell) !== EMPTY);
    return hidden.length > 0 ? [`${TILES.warded} Safe on wards: ${placesOf(board, hidden)}`] : [];
  }
  const spans = range(5).flatMap((i) => {
    const cells = wards.filter((cell) => groundAt(board, cell) === i + 1);
    return cells.length > 0 ? `${counted(i + 1, 'more spread')} on ${placesOf(board, cells)}` : [];
  });
  return spans.length > 0 ? [`${TILES.warded} Wards hold through ${spans.join('; ')}`] : [];
}

function soulLines(board: Board): string[] {
  const souls = soulsOn(board);
  const stock = SOUL_KINDS.filter((kind) => countIn(souls, kind) > 0).map(
    (kind) => `${tileOf(kind)}×${countIn(souls, kind)}`,
  );
  const coming = range(foresight(board, souls)).map((i) =>
    tileOf(fortuneAt(board, board.spawned + i)),
  );
  return [
    ...(stock.length > 0 ? [`Souls: ${stock.join(' ')}`] : []),
    ...(coming.length > 0 ? [`Next spawns: ${coming.join('')}`] : []),
  ];
}

/** All that a player needs beside the tiles to plan ahead. */
export const statusLines = (board: Board): string[] => [
  ...spreadLines(board),
  ...spiritLines(board),
  ...wardLines(board),
  ...soulLines(board),
];
