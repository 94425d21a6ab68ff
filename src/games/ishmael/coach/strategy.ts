import {
  COLOUR,
  FULL_COUNT,
  KOZAN_POTENCY,
  type Move,
  type Position,
  type Suit,
} from '../rules.ts';

interface RuleOfThumb {
  text: string;
  /** Falsy where the rule does not apply. */
  move(position: Position): Move | false | undefined;
}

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
    text: 'At Count 1, spend EGO if you have a use for every 3 turns left.',
    move: ({ count, turns, ego }) =>
      count === 1 && turns <= FULL_COUNT * (ego ?? Infinity) && 'ego',
  },
  {
    text: `With Potency ${KOZAN_POTENCY} or more, Kōzan is safe: top it up with a match, or else S3.`,
    move: (position) => position.potency >= KOZAN_POTENCY && (match(position) ?? s3(position)),
  },
  {
    text: `With Potency ${KOZAN_POTENCY} or more and no such card, Defend for the coin and keep your EGO.`,
    move: ({ potency }) => potency >= KOZAN_POTENCY && 'defend',
  },
  { text: 'Play a card that matches the suit.', move: match },
  {
    text: 'Spend EGO at Count 2, or at Count 1 with some Potency, but not at Count 3.',
    move: ({ count, potency, ego }) => ego !== 0 && (count === 2 || potency > 0) && 'ego',
  },
  { text: 'Play S3, which gives +1 in any suit.', move: s3 },
  { text: 'Otherwise, Defend.', move: () => 'defend' },
];

export function thumbMove(position: Position, rules = RULES_OF_THUMB): Move {
  for (const rule of rules) {
    const move = rule.move(position);
    if (move) return move;
  }
  return 'first';
}
