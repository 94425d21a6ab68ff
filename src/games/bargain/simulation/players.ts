import { cellAt, DIRECTIONS } from '../../../core/grid.ts';
import { at } from '../../../core/lists.ts';
import type { Stream } from '../../../core/random.ts';
import { moveText } from '../actions.ts';
import { targetOf } from '../combat.ts';
import { wayTo } from '../ground.ts';
import type { Run } from '../run.ts';

/** Picks one of the moves on offer. It is given the known run, and never the real one. */
export type Player = (known: Run, moves: string[]) => string;

export const random =
  (rolls: Stream): Player =>
  (_, moves) =>
    rolls.pick(moves);

export function stepsToEnemy(known: Run): ReturnType<typeof wayTo> {
  const cells = known.enemies.map((enemy) => cellAt(known.floor, enemy));
  return wayTo(known.floor, known.hero, (cell) => cells.includes(cell));
}

/** Signs the first deal offered, hits what it can, walks at what it sees, and explores the rest. */
export const naive =
  (rolls: Stream): Player =>
  (known, moves) => {
    if (known.offer) return at(moves, 0);
    const blows = DIRECTIONS.filter((direction) => targetOf(known, direction));
    const way = stepsToEnemy(known);
    const wishes = [
      ...blows.map((direction) => moveText({ verb: 'attack', direction })),
      ...(way ? [moveText({ verb: 'move', direction: way.direction }), 'wait'] : []),
      'explore',
      'stairs',
    ];
    return wishes.find((wish) => moves.includes(wish)) ?? rolls.pick(moves);
  };
