// Two moves side by side, and how much of the gap between them each of their differences makes.
import { at, sum } from '../../../engine/lists.ts';
import { ALL_DECKS, cardFault } from '../rules/positions.ts';
import {
  COLOUR,
  DEFEND_CHANCE,
  draws,
  egoAfter,
  HIT_CHANCE,
  MOVES,
  resolve,
  type Move,
  type Position,
  type Resolution,
} from '../rules/turn.ts';
import { pauseValue, rate } from './solver.ts';

export interface Candidate {
  move: Move;
  /** Its turn on each side of Defend's coin. For any other move they are the same. */
  tails: Resolution;
  heads: Resolution;
}

export interface Comparison {
  position: Position;
  best: Candidate;
  other: Candidate;
}

/** What a move leaves behind. `bright` is its Kōzan, Potency and Count. */
export type Part = 'bright' | 'streak' | 'suit' | 'hand' | 'ego';

export const candidate = (position: Position, move: Move): Candidate => ({
  move,
  tails: resolve(position, move, false),
  heads: resolve(position, move, true),
});

/** What `taker` would be worth if it left those parts as `giver` does. */
function valueWith(position: Position, taker: Candidate, giver: Candidate, parts: Part[]): number {
  const source = (part: Part): Candidate => (parts.includes(part) ? giver : taker);
  const valueOn = (side: 'heads' | 'tails'): number => {
    const { flips, endsCycle, next } = source('bright')[side];
    const suited = source('suit')[side];
    const pause = {
      ...next,
      streak: source('streak')[side].next.streak,
      hand: source('hand')[side].next.hand,
      // A new cycle draws a new suit, so then the suit goes with Bright.
      suits: endsCycle || suited.endsCycle ? next.suits : suited.next.suits,
    };
    const ego = egoAfter(position.ego, source('ego').move);
    return flips * HIT_CHANCE + pauseValue(pause, position.turns - 1, ego);
  };
  // Only Bright and the suit can turn on Defend's coin.
  const tosses = [source('bright'), source('suit')].some(({ move }) => move === 'defend');
  return tosses
    ? DEFEND_CHANCE * valueOn('heads') + (1 - DEFEND_CHANCE) * valueOn('tails')
    : valueOn('tails');
}

function gapOf({ position, best, other }: Comparison): number {
  const ratings = rate(position);
  const valueOf = ({ move }: Candidate): number => at(ratings, MOVES.indexOf(move)).value;
  return valueOf(best) - valueOf(other);
}

/**
 * The share of the gap that those parts make. They are given to the worse move and, apart from that,
 * taken from the best one, and the two changes in value are averaged.
 */
export function shareOf(comparison: Comparison, parts: Part[]): number {
  const { position, best, other } = comparison;
  const gap = gapOf(comparison);
  const swapped = valueWith(position, best, other, parts) - valueWith(position, other, best, parts);
  return (gap - swapped) / (2 * gap);
}

/** The share of the gap that goes for a player who has not counted the cards. */
export function deckShareOf(comparison: Comparison): number {
  const { position } = comparison;
  const gaps = ALL_DECKS.filter((deck) => !cardFault({ offer: position.offer, deck })).map((deck) =>
    gapOf({ ...comparison, position: { ...position, deck } }),
  );
  return 1 - sum(gaps) / gaps.length / gapOf(comparison);
}

/** The chances that a card on offer next turn matches, and that S3 does. */
export function matchChances({ tails }: Candidate): { any: number; s3: number } {
  const matches = draws(tails.next).filter(({ situation: { offer, suit } }) =>
    offer.some((card) => COLOUR[card] === suit),
  );
  return {
    any: sum(matches.map(({ chance }) => chance)),
    s3: sum(matches.map(({ situation, chance }) => (situation.suit === COLOUR.S3 ? chance : 0))),
  };
}
