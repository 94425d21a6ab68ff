import { manhattan, pointOf } from '../../../engine/grid.ts';
import { at, range } from '../../../engine/lists.ts';
import type { Stream } from '../../../engine/random.ts';
import {
  beside,
  cellsHolding,
  CLEAN,
  freeCells,
  shapeOf,
  TAINTED,
  type Board,
} from '../rules/board.ts';
import { EMPTY, isSoul, SOUL_KINDS, type Piece } from '../rules/pieces.ts';
import { isThreatened, joined } from '../rules/steps.ts';
import type { Mould } from './places.ts';

const FORTUNE_BAGS = 6;
/** A patch or soul goes on the best of this many cells, which leaves room for chance. */
const PATCH_TRIES = 14;
const SOUL_TRIES = 8;

const distance = ({ shape }: Board, a: number, b: number): number =>
  manhattan(pointOf(shape, a), pointOf(shape, b));

/** Patches start far apart and near the edge, so that one blast seldom reaches two. */
const nearness = (board: Board, cell: number, hearts: number[]): number =>
  beside(board, cell).length - Math.min(9, ...hearts.map((heart) => distance(board, heart, cell)));

/** Souls that start together fuse in one move, so most start apart. */
function crowding(board: Board, cell: number, soul: Piece, sociable: boolean): number {
  // A group that was dealt never fuses, which would look like a fault.
  if (joined(board, cell, cell, soul).length >= 3) return Infinity;
  let score = isThreatened(board, cell) ? 1 : 0;
  for (const other of cellsHolding(board, isSoul)) {
    const gap = distance(board, cell, other);
    if (gap > 2) continue;
    if (board.pieces[other] === soul) score += sociable ? -3 : 3;
    else score += gap === 1 ? 1 : 0.2;
  }
  return score;
}

/** A board from a mould. Whether it can be solved is for the search to say. */
export function scatter(mould: Mould, fading: boolean, rolls: Stream): Board {
  const shape = shapeOf(rolls.int(...mould.side), rolls.int(...mould.side));
  const ground = shape.cells.map(() => CLEAN);
  const pieces = shape.cells.map(() => EMPTY);
  // Bags of two of each kind, so that no run of spawns is all alike.
  const fortune = range(FORTUNE_BAGS)
    .flatMap(() => rolls.shuffled([...SOUL_KINDS, ...SOUL_KINDS]))
    .join('');
  const laws = { interval: rolls.int(...mould.interval), fading, fortune };
  const board: Board = { shape, laws, ground, pieces, moves: 0, spawned: 0 };

  const cheapest = (tries: number, cost: (cell: number) => number): number => {
    const cells = rolls.shuffled(freeCells(board)).slice(0, tries);
    const costs = cells.map(cost);
    return at(cells, costs.indexOf(Math.min(...costs)));
  };

  const hearts: number[] = [];
  for (let left = rolls.int(...mould.patches); left > 0; left--) {
    const patch = [cheapest(PATCH_TRIES, (cell) => nearness(board, cell, hearts))];
    const size = rolls.int(...mould.patch);
    while (patch.length < size) {
      const rim = patch.flatMap((cell) => beside(board, cell));
      patch.push(rolls.pick(rim.filter((cell) => !patch.includes(cell))));
    }
    hearts.push(at(patch, 0));
    for (const cell of patch) ground[cell] = TAINTED;
    if (!mould.seals) continue;
    const seal = rolls.int(...mould.seals);
    for (const cell of patch.flatMap((each) => beside(board, each)))
      if (ground[cell] === CLEAN) ground[cell] = seal;
  }

  const souls = SOUL_KINDS.flatMap((kind, i) =>
    range(rolls.int(...at(mould.souls, i))).map(() => kind),
  );
  for (const soul of rolls.shuffled(souls)) {
    const sociable = rolls.chance(mould.kinship);
    pieces[cheapest(SOUL_TRIES, (cell) => crowding(board, cell, soul, sociable))] = soul;
  }
  return board;
}
