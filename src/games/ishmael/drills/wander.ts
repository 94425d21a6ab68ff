// Polls are drawn from here, and their votes are stored: what a seed gives must never change.
import type { Stream } from '../../../engine/random.ts';
import { ranked, type Rating } from '../coach/solver.ts';
import { obviousMove } from '../coach/strategy.ts';
import type { Ruled } from '../rules/rulesets.ts';
import {
  cardsIn,
  DEFEND_CHANCE,
  draw,
  egoAfter,
  legalMoves,
  openingOf,
  resolve,
  STANDARD,
  type Chance,
  type Position,
} from '../rules/turn.ts';

/** How often the obvious move is wanted wrong. Not always, or the answer would be to avoid it. */
export const TRAP_CHANCE = 2 / 3;
const CLEAR_MARGIN = 0.15;
const LARGEST_BUDGET = 3;
const STRAY_CHANCE = 0.25;

/** The positions of endless battles, played as a careless player would. */
export function* wander(ruled: Ruled, rolls: Stream): Generator<Position, never> {
  const chance: Chance = {
    suit: (among) => rolls.pick(among),
    card: (pile) => rolls.pick(cardsIn(pile)),
  };
  for (;;) {
    let pause = openingOf(ruled);
    let ego: Position['ego'] = rolls.int(1, LARGEST_BUDGET);
    for (let turns: number = STANDARD.turns; turns > 0; turns--) {
      const position: Position = { ...draw(pause, chance), turns, ego };
      yield position;
      const strays = rolls.chance(STRAY_CHANCE);
      const move = strays ? rolls.pick(legalMoves(position)) : obviousMove(position);
      pause = resolve(position, move, rolls.chance(DEFEND_CHANCE)).next;
      ego = egoAfter(ego, move);
    }
  }
}

export const nearestMiss = (position: Position): Rating | undefined =>
  ranked(position).find(({ correct }) => !correct);

/** Every wrong answer is clearly worse, so that a person can reason it out. */
export const isClear = (position: Position): boolean =>
  (nearestMiss(position)?.cost ?? 0) >= CLEAR_MARGIN;
