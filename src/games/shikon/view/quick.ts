import { range } from '../../../engine/lists.ts';
import type { Menu } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import { cellsHolding, freeCells, pieceAt, taintedCount, type Board } from '../rules/board.ts';
import { makeStep, cellLabel } from '../rules/notation.ts';
import { isSoul, isSpirit, type Piece } from '../rules/pieces.ts';
import { after, fusionOf, connectedSouls } from '../rules/steps.ts';
import { previewOf, type Preview } from './previews.ts';
import { nameOf, tileOf } from './tiles.ts';

type Item = Menu['items'][number];

/** The best places to offer for carrying each spirit. */
const CARRIES = 3;

/** Takes one from each list in turn, so that no list crowds out the others. */
const interleaved = <T>(lists: T[][]): T[] =>
  range(Math.max(0, ...lists.map(({ length }) => length))).flatMap((i) =>
    lists.flatMap((list) => list.slice(i, i + 1)),
  );

function groupedBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, i) => keys[i] === key));
}

const byReach = (previews: Preview[]): Preview[] =>
  previews.filter(({ lost }) => !lost).sort((a, b) => b.purifies - a.purifies);

/** Each fusion, a spirit on a place, with every soul that can be carried in to make it. The spirits take turns. */
function fusionsOn(board: Board): Preview[][] {
  const souls = cellsHolding(board, isSoul);
  const all = freeCells(board)
    .filter((to) => connectedSouls(board, to, -1).length >= 3)
    .flatMap((to) =>
      souls.filter((from) => fusionOf(board, from, to)).map((from) => previewOf(board, from, to)),
    );
  return interleaved(
    groupedBy(byReach(all), ({ made }) => made).map((alike) => groupedBy(alike, ({ to }) => to)),
  );
}

/** Every trigger and fusion, each as one pick. What is left of `room` goes to other souls for them, and to strikes. */
export function quickItems(display: Display, board: Board, room: number): Item[] {
  const { t } = display;
  const step = (from: number, to?: number): string => makeStep(board.shape, { from, to });
  const item = (piece: Piece, label: string, move: string, purifies?: number): Item => ({
    label,
    emoji: tileOf(display, piece),
    ...(purifies !== undefined && {
      description: t('quick-purifies', { cells: purifies }),
    }),
    action: { kind: 'move', move },
  });
  const moved = ({ from, to, made, purifies }: Preview, triggers: boolean): Item => {
    const piece = made ?? pieceAt(board, from);
    const label = t(made ? 'quick-fuse' : 'quick-carry', {
      from: cellLabel(board, from),
      to: cellLabel(board, to),
      spirit: nameOf(t, piece),
    });
    return triggers
      ? item(
          piece,
          t('quick-and-trigger', { move: label }),
          `${step(from, to)},${step(to)}`,
          purifies,
        )
      : item(piece, label, step(from, to));
  };

  const spirits = cellsHolding(board, isSpirit);
  const triggers = spirits.map((from) => {
    const piece = pieceAt(board, from);
    const label = t('quick-trigger', {
      spirit: nameOf(t, piece),
      place: cellLabel(board, from),
    });
    return item(
      piece,
      label,
      step(from),
      taintedCount(board) - taintedCount(after(board, { from })),
    );
  });
  const ways = fusionsOn(board);
  const fusions = interleaved(ways);
  const carries = spirits.slice(0, CARRIES).map((from) =>
    byReach(freeCells(board).map((to) => previewOf(board, from, to)))
      .filter(({ purifies }) => purifies > 0)
      .slice(0, CARRIES),
  );
  const strikes = interleaved([...carries, fusions.filter(({ purifies }) => purifies > 0)]);
  const spare = Math.max(0, room - triggers.length - ways.length);
  const otherSouls = fusions.length - ways.length;
  const shown = strikes.slice(0, Math.max(spare - otherSouls, Math.ceil(spare / 2)));
  return [
    ...triggers,
    ...fusions.slice(0, ways.length + spare - shown.length).map((preview) => moved(preview, false)),
    ...shown.map((preview) => moved(preview, true)),
  ];
}
