import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { rulesetIdOf, type RulesetId } from '../rules/rulesets.ts';
import {
  COLOUR,
  FULL_COUNT,
  KOZAN_POTENCY,
  resolve,
  type Move,
  type Position,
  type Suit,
} from '../rules/turn.ts';

interface RuleOfThumb {
  text: MessageRef;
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

/** What a player does who looks no further than this turn, but would rather keep EGO. Polls depend on it. */
export const obviousMove = (position: Position): Move =>
  match(position) ?? (position.ego === 0 ? (s3(position) ?? 'defend') : 'ego');

/** The first that applies is followed. */
const SIMPLE: readonly RuleOfThumb[] = [
  {
    text: msg('thumb-use-up', FIGURES),
    move: ({ count, turns, ego }) =>
      count === 1 && turns <= FULL_COUNT * (ego ?? Infinity) && 'ego',
  },
  {
    text: msg('thumb-top-up', FIGURES),
    move: (position) => position.potency >= KOZAN_POTENCY && (match(position) ?? s3(position)),
  },
  {
    text: msg('thumb-top-coin', FIGURES),
    move: ({ potency }) => potency >= KOZAN_POTENCY && 'defend',
  },
  { text: msg('thumb-match', FIGURES), move: match },
  {
    text: msg('thumb-ego', FIGURES),
    move: ({ count, potency, ego }) => ego !== 0 && (count === 2 || potency > 0) && 'ego',
  },
  { text: msg('thumb-s3', FIGURES), move: s3 },
  { text: msg('thumb-defend', FIGURES), move: () => 'defend' },
];

const coinsOf = (position: Position, move: Move): number => resolve(position, move).flips;

/** The card that fires the larger Kōzan, if either fires one. */
const firing = (position: Position): Move | undefined =>
  (['first', 'second'] as const)
    .filter((move) => coinsOf(position, move) > 0)
    .sort((a, b) => coinsOf(position, b) - coinsOf(position, a))[0];

const LIMBUS: readonly RuleOfThumb[] = [
  {
    text: msg('thumb-rescue'),
    move: (position) =>
      position.ego !== 0 && coinsOf(position, 'ego') > 0 && !firing(position) && 'ego',
  },
  {
    text: msg('thumb-stall'),
    move: (position) =>
      position.count <= 1 && position.potency > 0 && !firing(position) && 'defend',
  },
  { text: msg('thumb-match'), move: match },
  { text: msg('thumb-s3'), move: s3 },
  { text: msg('thumb-blue'), move: ({ ego, suit }) => ego !== 0 && suit === 'blue' && 'ego' },
  { text: msg('thumb-fire'), move: firing },
  { text: msg('thumb-defend'), move: () => 'defend' },
];

/** `share` is of par, in a standard battle. A test works it out. */
export const GUIDES: Record<RulesetId, { rules: readonly RuleOfThumb[]; share: number }> = {
  simple: { rules: SIMPLE, share: 0.988 },
  limbus: { rules: LIMBUS, share: 0.97 },
};

export function thumbMove(position: Position): Move {
  for (const rule of GUIDES[rulesetIdOf(position)].rules) {
    const move = rule.move(position);
    if (move) return move;
  }
  return 'first';
}
