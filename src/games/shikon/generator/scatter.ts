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
import { isThreatened, connectedSouls } from '../rules/steps.ts';
import type { BoardSpec } from './places.ts';

const SPAWN_BAGS = 6;
/** A patch or soul goes on the best of this many cells, which leaves room for chance. */
const PATCH_TRIES = 14;
const SOUL_TRIES = 8;

const distance = ({ shape }: Board, a: number, b: number): number =>
  manhattan(pointOf(shape, a), pointOf(shape, b));

/** Patches start far apart and near the edge, so that one blast seldom reaches two. */
const nearness = (board: Board, cell: number, centres: number[]): number =>
  beside(board, cell).length -
  Math.min(9, ...centres.map((centre) => distance(board, centre, cell)));

/** Souls that start together fuse in one move, so most start apart. */
function crowding(board: Board, cell: number, soul: Piece, nearOwnKind: boolean): number {
  // Three of a kind that are dealt together do not fuse, which would look like a bug.
  if (connectedSouls(board, cell, cell, soul).length >= 3) return Infinity;
  let score = isThreatened(board, cell) ? 1 : 0;
  for (const other of cellsHolding(board, isSoul)) {
    const gap = distance(board, cell, other);
    if (gap > 2) continue;
    if (board.pieces[other] === soul) score += nearOwnKind ? -3 : 3;
    else score += gap === 1 ? 1 : 0.2;
  }
  return score;
}

/** A board from a spec. Whether it can be solved is for the search to say. */
export function scatter(spec: BoardSpec, fading: boolean, rolls: Stream): Board {
  const shape = shapeOf(rolls.int(...spec.side), rolls.int(...spec.side));
  const ground = shape.cells.map(() => CLEAN);
  const pieces = shape.cells.map(() => EMPTY);
  // Bags of two of each kind, so that no run of spawns is all alike.
  const fortune = range(SPAWN_BAGS)
    .flatMap(() => rolls.shuffled([...SOUL_KINDS, ...SOUL_KINDS]))
    .join('');
  const laws = { interval: rolls.int(...spec.interval), fading, fortune };
  const board: Board = { shape, laws, ground, pieces, moves: 0, spawned: 0 };

  const cheapest = (tries: number, cost: (cell: number) => number): number => {
    const cells = rolls.shuffled(freeCells(board)).slice(0, tries);
    const costs = cells.map(cost);
    return at(cells, costs.indexOf(Math.min(...costs)));
  };

  const centres: number[] = [];
  for (let left = rolls.int(...spec.patches); left > 0; left--) {
    const patch = [cheapest(PATCH_TRIES, (cell) => nearness(board, cell, centres))];
    const size = rolls.int(...spec.patch);
    while (patch.length < size) {
      const rim = patch.flatMap((cell) => beside(board, cell));
      patch.push(rolls.pick(rim.filter((cell) => !patch.includes(cell))));
    }
    centres.push(at(patch, 0));
    for (const cell of patch) ground[cell] = TAINTED;
    if (!spec.wardStrength) continue;
    const strength = rolls.int(...spec.wardStrength);
    for (const cell of patch.flatMap((each) => beside(board, each)))
      if (ground[cell] === CLEAN) ground[cell] = strength;
  }

  const souls = SOUL_KINDS.flatMap((kind, i) =>
    range(rolls.int(...at(spec.souls, i))).map(() => kind),
  );
  for (const soul of rolls.shuffled(souls)) {
    const nearOwnKind = rolls.chance(spec.nearOwnKind);
    pieces[cheapest(SOUL_TRIES, (cell) => crowding(board, cell, soul, nearOwnKind))] = soul;
  }
  return board;
}
