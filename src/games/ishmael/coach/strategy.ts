import { phrase, type Phrase } from '../../../core/words.ts';
import {
  COLOUR,
  FULL_COUNT,
  KOZAN_POTENCY,
  type Move,
  type Position,
  type Suit,
} from '../rules/turn.ts';

interface RuleOfThumb {
  text: Phrase;
  /** Falsy where the rule does not apply. */
  move(position: Position): Move | false | undefined;
}

const FIGURES = { full: FULL_COUNT, enough: KOZAN_POTENCY };

function slotOf({ offer }: Position, suit: Suit): Move | undefined {
  if (COLOUR[offer[0]] === suit) return 'first';
  return COLOUR[offer[1]] === suit ? 'second' : undefined;
}

const match = (position: Position): Move | undefined => slotOf(position, position.suit);

const s3 = (position: Position): Move | undefined => slotOf(position, COLOUR.S3);

/** What a player does who looks no further than this turn, but would rather keep EGO. */
export const obviousMove = (position: Position): Move =>
  match(position) ?? (position.ego === 0 ? (s3(position) ?? 'defend') : 'ego');

/** The first that applies is followed. */
export const RULES_OF_THUMB: readonly RuleOfThumb[] = [
  {
    text: phrase('thumb-use-up', FIGURES),
    move: ({ count, turns, ego }) =>
      count === 1 && turns <= FULL_COUNT * (ego ?? Infinity) && 'ego',
  },
  {
    text: phrase('thumb-top-up', FIGURES),
    move: (position) => position.potency >= KOZAN_POTENCY && (match(position) ?? s3(position)),
  },
  {
    text: phrase('thumb-top-coin', FIGURES),
    move: ({ potency }) => potency >= KOZAN_POTENCY && 'defend',
  },
  { text: phrase('thumb-match', FIGURES), move: match },
  {
    text: phrase('thumb-ego', FIGURES),
    move: ({ count, potency, ego }) => ego !== 0 && (count === 2 || potency > 0) && 'ego',
  },
  { text: phrase('thumb-s3', FIGURES), move: s3 },
  { text: phrase('thumb-defend', FIGURES), move: () => 'defend' },
];

export function thumbMove(position: Position, rules = RULES_OF_THUMB): Move {
  for (const rule of rules) {
    const move = rule.move(position);
    if (move) return move;
  }
  return 'first';
}
