// Finds positions worth drilling, by walking through battles as a careless player would.
import type { Stream } from '../../../core/random.ts';
import { ranked, ratingOf, type Rating } from '../coach/solver.ts';
import { obviousMove } from '../coach/strategy.ts';
import {
  cardsIn,
  draw,
  DEFEND_CHANCE,
  egoAfter,
  legalMoves,
  OPENING,
  positionAt,
  resolve,
  STANDARD,
  SUITS,
  type Chance,
  type Position,
} from '../rules/turn.ts';
import { kindOf, type Kind } from './notebook.ts';

/** Not always, or the answer would be to avoid the obvious. */
const TRAP_CHANCE = 2 / 3;
/** Every wrong answer is at least this much worse, so a person can reason it out. */
const CLEAR_MARGIN = 0.15;
const LARGEST_BUDGET = 3;
const STRAY_CHANCE = 0.25;
/** Positions looked at before any clear one will do. */
const PATIENCE = 1500;

function* wander(rolls: Stream): Generator<Position, never> {
  const luck: Chance = {
    suit: () => rolls.pick(SUITS),
    card: (pile) => rolls.pick(cardsIn(pile)),
  };
  for (;;) {
    let pause = OPENING;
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
export function topicOf(position: Position): Kind {
  const obvious = ratingOf(position, obviousMove(position));
  return kindOf(position, (obvious.correct ? (nearestMiss(position) ?? obvious) : obvious).move);
}

/** A kind is as likely as its misses plus a base share. */
function pickKind(misses: Record<Kind, number>, rolls: Stream): Kind {
  const kinds = Object.keys(misses) as Kind[];
  const base = (kind: Kind): number => (kind === 'cards' ? 0 : 2);
  return rolls.pick(kinds.flatMap((kind) => Array<Kind>(base(kind) + misses[kind]).fill(kind)));
}

export function findPuzzle(misses: Record<Kind, number>, rolls: Stream): Position {
  const kind = pickKind(misses, rolls);
  // Between two cards, the one that matches is hardly ever wrong.
  const trap = kind !== 'cards' && rolls.chance(TRAP_CHANCE);
  const positions = wander(rolls);
  for (let seen = 0; ; seen++) {
    const position = positions.next().value;
    if ((nearestMiss(position)?.cost ?? 0) < CLEAR_MARGIN) continue;
    const fits = ratingOf(position, obviousMove(position)).correct !== trap;
    if (seen > PATIENCE || (fits && topicOf(position) === kind)) return position;
  }
}
