import { manhattan, pointOf } from '../../core/grid.ts';
import { at, range } from '../../core/lists.ts';
import type { Stream } from '../../core/random.ts';
import { beside, CLEAN, freeCells, shapeOf, TAINTED, type Board } from './board.ts';
import { EMPTY, SOUL_KINDS } from './pieces.ts';
import { isThreatened } from './rules.ts';

type Span = readonly [least: number, most: number];

/** How to deal a board. */
export interface Mould {
  width: Span;
  height: Span;
  interval: Span;
  patches: Span;
  /** Cells in each patch. */
  patch: Span;
  /** Souls of Courage, Friendship, Love and Wisdom. */
  souls: readonly [Span, Span, Span, Span];
  /** The chance that a soul is dealt close to one of its kind. */
  kinship: number;
}

const FORTUNE_ROUNDS = 6;

export function deal(mould: Mould, fading: boolean, rolls: Stream): Board {
  const shape = shapeOf(rolls.int(...mould.width), rolls.int(...mould.height));
  const ground = shape.cells.map(() => CLEAN);
  const pieces = shape.cells.map(() => EMPTY);
  // Drawn from bags of two of each kind, so that no run of spawns is useless.
  const fortune = range(FORTUNE_ROUNDS)
    .flatMap(() => rolls.shuffled([...SOUL_KINDS, ...SOUL_KINDS]))
    .join('');
  const laws = { interval: rolls.int(...mould.interval), fading, fortune };
  const board: Board = { shape, laws, ground, pieces, moves: 0, spawned: 0 };
  const distance = (a: number, b: number): number =>
    manhattan(pointOf(shape, a), pointOf(shape, b));

  // Each patch starts at the farthest of a few cells, so that one blast seldom reaches two.
  const hearts: number[] = [];
  for (let left = rolls.int(...mould.patches); left > 0; left--) {
    const room = (cell: number): number =>
      Math.min(9, ...hearts.map((heart) => distance(heart, cell))) - beside(board, cell).length;
    const tries = rolls.shuffled(freeCells(board)).slice(0, 10);
    const patch = [
      at(
        tries.toSorted((a, b) => room(b) - room(a)),
        0,
      ),
    ];
    for (const size = rolls.int(...mould.patch); patch.length < size;) {
      const rim = patch.flatMap((cell) => beside(board, cell));
      patch.push(rolls.pick(rim.filter((cell) => !patch.includes(cell))));
    }
    hearts.push(at(patch, 0));
    for (const cell of patch) ground[cell] = TAINTED;
  }

  const souls = SOUL_KINDS.flatMap((kind, i) =>
    range(rolls.int(...at(mould.souls, i))).map(() => kind),
  );
  for (const soul of rolls.shuffled(souls)) {
    const free = freeCells(board).filter((cell) => !isThreatened(board, cell) || rolls.chance(0.3));
    const kin = shape.cells.filter((cell) => pieces[cell] === soul);
    const close = free.filter((cell) => kin.some((other) => distance(cell, other) <= 2));
    const cell = rolls.pick(close.length > 0 && rolls.chance(mould.kinship) ? close : free);
    pieces[cell] = soul;
  }
  return board;
}
