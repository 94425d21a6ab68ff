import { cellAt, DIRECTIONS } from '../../../engine/grid.ts';
import { at } from '../../../engine/lists.ts';
import type { Stream } from '../../../engine/random.ts';
import { moveText } from '../rules/actions.ts';
import { targetOf } from '../rules/damage.ts';
import { wayTo } from '../rules/ground.ts';
import type { Run } from '../rules/run.ts';

/** Picks one of the moves on offer. It is given the known run, and never the real one. */
export type Player = (known: Run, moves: string[]) => string;

/** Laps of the same circle, after which a player tries something else. */
export const CIRCLES = 3;

export const random =
  (rolls: Stream): Player =>
  (_, moves) =>
    rolls.pick(moves);

/** Gives a function that tells how often it has been shown the same position before. */
export function repeatCounter(): (known: Run) => number {
  const seen = new Map<string, number>();
  return ({ depth, kills, hero, enemies }) => {
    const position = [
      depth,
      kills,
      hero.x,
      hero.y,
      ...enemies.flatMap(({ x, y, health }) => [x, y, health]),
    ].join();
    const repeats = seen.get(position) ?? 0;
    seen.set(position, repeats + 1);
    return repeats;
  };
}

function wayToEnemy(known: Run): ReturnType<typeof wayTo> {
  const cells = known.enemies.map((enemy) => cellAt(known.floor, enemy));
  return wayTo(known.floor, known.hero, (cell) => cells.includes(cell));
}

/** Signs the first deal offered, hits what it can, walks at what it sees, and explores the rest. */
export function naive(rolls: Stream): Player {
  const repeatsOf = repeatCounter();
  return (known, moves) => {
    if (known.offer) return at(moves, 0);
    if (repeatsOf(known) > CIRCLES) return rolls.pick(moves);
    const blows = DIRECTIONS.filter((direction) => targetOf(known, direction));
    const way = wayToEnemy(known);
    const wishes = [
      'finish',
      'trade',
      ...blows.map((direction) => moveText({ verb: 'attack', direction })),
      ...(way ? [moveText({ verb: 'move', direction: way.direction }), 'wait'] : []),
      'explore',
      'stairs',
    ];
    return wishes.find((wish) => moves.includes(wish)) ?? rolls.pick(moves);
  };
}
