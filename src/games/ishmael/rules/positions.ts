import { at, range, sum } from '../../../engine/lists.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { ruledBy, rulesetOf, type Ruled } from './rulesets.ts';
import {
  copiesOf,
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  SKILLS,
  SUITS,
  without,
  type Bright,
  type Deck,
  type Position,
  type Situation,
} from './turn.ts';

/** From S3 or EGO on a match. A streak adds 1. */
const MOST_GAIN = 2;

export function brightFault(bright: Bright): MessageRef | undefined {
  const { potency, count, streak } = bright;
  const { defend, streakOutlastsCycle } = rulesetOf(bright);
  if (count === FULL_COUNT) {
    if (potency > 0) return msg('fault-opening-potency', { count });
    return streak && !streakOutlastsCycle ? msg('fault-opening-streak', { count }) : undefined;
  }
  // Only a Defend that ends no cycle leaves these, and it breaks a streak.
  if (streak || defend.endsCycle) {
    if (potency >= FULL_POTENCY) return msg('fault-full', { potency });
    if (count === 0) return msg('fault-spent');
  }
  if (streak && potency === 0) return msg('fault-empty-streak');
  if (count === 0) return undefined;
  const firstGain = MOST_GAIN + Number(streakOutlastsCycle);
  const turnsPlayed = FULL_COUNT - count;
  if (turnsPlayed === 1 && potency > firstGain)
    return msg('fault-early', { count, most: firstGain });
  // A turn with no match gives at most 1.
  if (!streak && potency > (turnsPlayed - 1) * firstGain + 1)
    return msg('fault-needs-streak', { potency, count });
  return undefined;
}

export function cardFault({
  offer,
  deck,
}: Pick<Situation, 'offer' | 'deck'>): MessageRef | undefined {
  const size = sum(FULL_DECK);
  if (sum(deck) >= size) {
    return msg('fault-deck-size', { most: size - 1 });
  }
  // With one card gone from the deck, the first on offer is left over from the deck before.
  const sameDeck = sum(deck) === size - 1 ? [offer[1]] : offer;
  for (const skill of SKILLS) {
    const [left, all] = [copiesOf(deck, skill), copiesOf(FULL_DECK, skill)];
    const offered = sameDeck.filter((card) => card === skill).length;
    if (left > all) return msg('fault-copies', { all, skill, left });
    if (left + offered > all) {
      return msg('fault-copies-offered', { all, skill, offered, left });
    }
  }
  return undefined;
}

/** Why no battle can come to this, if none can. */
export const faultOf = (situation: Situation): MessageRef | undefined =>
  brightFault(situation) ?? cardFault(situation);

export const ALL_DECKS: Deck[] = FULL_DECK.reduce<Deck[]>(
  (decks, copies) => decks.flatMap((deck) => range(copies + 1).map((left) => [...deck, left])),
  [[]],
);

export const ALL_OFFERS: Situation['offer'][] = SKILLS.flatMap((first) =>
  SKILLS.map((second) => [first, second] as const),
);

/** Every situation that has no fault. */
export function allSituations({ rules }: Ruled = {}): Situation[] {
  const brights = range(FULL_COUNT + 1)
    .flatMap((count) => range(FULL_POTENCY + 1).map((potency) => ({ rules, potency, count })))
    .flatMap((bright) => [false, true].map((streak) => ({ ...bright, streak })))
    .filter((bright) => !brightFault(bright));
  const hands = ALL_DECKS.flatMap((deck) => ALL_OFFERS.map((offer) => ({ offer, deck }))).filter(
    (hand) => !cardFault(hand),
  );
  return SUITS.flatMap((suit) =>
    brights.flatMap(({ potency, count, streak }) =>
      hands.map(({ offer, deck }) => ({ rules, suit, potency, count, streak, offer, deck })),
    ),
  );
}

/** A position in a dozen characters, for the mistakes that battles and player data keep. */
export function pack({
  rules,
  turns,
  ego,
  suit,
  potency,
  count,
  streak,
  offer,
  deck,
}: Position): string {
  const cards = offer.map((card) => SKILLS.indexOf(card));
  const digits = [SUITS.indexOf(suit), potency, count, Number(streak), ...cards, ...deck];
  return `${digits.join('')}${ego ?? '*'}${turns}${rules === 'limbus' ? 'L' : ''}`;
}

export function unpack(packed: string): Position {
  const digit = (index: number): number => Number(packed[index]);
  const situation: Situation = {
    rules: ruledBy(packed.endsWith('L') && 'limbus').rules,
    suit: at(SUITS, digit(0)),
    potency: digit(1),
    count: digit(2),
    streak: digit(3) === 1,
    offer: [at(SKILLS, digit(4)), at(SKILLS, digit(5))],
    deck: [digit(6), digit(7), digit(8)],
  };
  return {
    ...situation,
    turns: parseInt(packed.slice(10)),
    ego: packed[9] === '*' ? null : digit(9),
  };
}

/** Two S3 on offer come from two decks, so then only the second is missing from this one. */
export function freshDeck(offer: Situation['offer']): Deck {
  const deck = offer.reduce(without, FULL_DECK);
  return deck.some((copies) => copies < 0) ? without(FULL_DECK, offer[1]) : deck;
}
