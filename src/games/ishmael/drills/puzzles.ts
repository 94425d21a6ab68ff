import type { Stream } from '../../../engine/random.ts';
import { ideasOf, type Idea } from '../coach/ideas.ts';
import { ideaOf, temptingMistake } from '../coach/reasons.ts';
import { ratingOf } from '../coach/solver.ts';
import { obviousMove } from '../coach/strategy.ts';
import { pack } from '../rules/positions.ts';
import type { Ruled } from '../rules/rulesets.ts';
import type { Position } from '../rules/turn.ts';
import type { Due, Puzzle } from './book.ts';
import { isClear, TRAP_CHANCE, wander } from './wander.ts';

/** Some ideas have few traps, so after this many positions either sort will do. */
const PATIENCE = 200;

/** An idea is as likely as this plus its positions that wait to be revisited. */
const BASE_SHARE = 2;

export const pickIdea = (ruled: Ruled, due: Due[], rolls: Stream): Idea =>
  rolls.pick(
    ideasOf(ruled).flatMap((idea) =>
      Array<Idea>(BASE_SHARE + due.filter((entry) => entry.idea === idea).length).fill(idea),
    ),
  );

/** A clear position whose tempting mistake misses that idea, which must be one of `ideasOf(ruled)`. */
export function findPuzzle(
  ruled: Ruled,
  idea: Idea,
  rolls: Stream,
  fits: (position: Position) => boolean = () => true,
): Puzzle {
  const trap = rolls.chance(TRAP_CHANCE);
  const positions = wander(ruled, rolls);
  for (let seen = 0; ; seen++) {
    const position = positions.next().value;
    if (!fits(position) || !isClear(position)) continue;
    if (seen < PATIENCE && ratingOf(position, obviousMove(position)).correct === trap) continue;
    const mistake = temptingMistake(position);
    if (mistake && ideaOf(position, mistake) === idea) return { position: pack(position), mistake };
  }
}
