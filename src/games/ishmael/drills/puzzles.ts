// Finds positions worth drilling, by walking through battles as a careless player would.
import type { Stream } from '../../../engine/random.ts';
import { ranked, ratingOf, type Rating } from '../coach/solver.ts';
import { obviousMove } from '../coach/strategy.ts';
import type { Ruled } from '../rules/rulesets.ts';
import {
  cardsIn,
  DEFEND_CHANCE,
  draw,
  egoAfter,
  legalMoves,
  openingOf,
  positionAt,
  resolve,
  STANDARD,
  type Chance,
  type Position,
} from '../rules/turn.ts';
import { themeOf, THEMES, type Theme } from './themes.ts';

/** Not always, or the answer would be to avoid the obvious. */
const TRAP_CHANCE = 2 / 3;
/** Every wrong answer is at least this much worse, so a person can reason it out. */
const CLEAR_MARGIN = 0.15;
const LARGEST_BUDGET = 3;
const STRAY_CHANCE = 0.25;
/** Positions looked at before any clear one will do. */
const PATIENCE = 1500;

function* wander(ruled: Ruled, rolls: Stream): Generator<Position, never> {
  const luck: Chance = {
    suit: (among) => rolls.pick(among),
    card: (pile) => rolls.pick(cardsIn(pile)),
  };
  for (;;) {
    let pause = openingOf(ruled);
    let ego: Position['ego'] = rolls.int(1, LARGEST_BUDGET);
    for (let turns: number = STANDARD.turns; turns > 0; turns--) {
      const position = positionAt(draw(pause, luck), turns, ego);
      yield position;
      const strays = rolls.chance(STRAY_CHANCE);
      const move = strays ? rolls.pick(legalMoves(position)) : obviousMove(position);
      pause = resolve(position, move, rolls.chance(DEFEND_CHANCE)).next;
      ego = egoAfter(ego, move);
    }
  }
}

const nearestMiss = (position: Position): Rating | undefined =>
  ranked(position).find(({ correct }) => !correct);

/** What a position tests: the obvious move if that is wrong, or else the nearest miss. */
export function topicOf(position: Position): Theme {
  const obvious = ratingOf(position, obviousMove(position));
  return themeOf(position, (obvious.correct ? (nearestMiss(position) ?? obvious) : obvious).move);
}

/** A theme is as likely as its misses plus this. */
const BASE_SHARE = 2;

export const pickTheme = (misses: Record<Theme, number>, rolls: Stream): Theme =>
  rolls.pick(THEMES.flatMap((theme) => Array<Theme>(BASE_SHARE + misses[theme]).fill(theme)));

export function findPuzzle(ruled: Ruled, theme: Theme, rolls: Stream): Position {
  const trap = rolls.chance(TRAP_CHANCE);
  const positions = wander(ruled, rolls);
  for (let seen = 0; ; seen++) {
    const position = positions.next().value;
    if ((nearestMiss(position)?.cost ?? 0) < CLEAR_MARGIN) continue;
    // Some themes have few traps, so in time either sort will do.
    const fits = seen > PATIENCE / 3 || ratingOf(position, obviousMove(position)).correct !== trap;
    if (seen > PATIENCE || (fits && topicOf(position) === theme)) return position;
  }
}
