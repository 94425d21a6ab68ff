import { at, range, sum } from '../../../core/lists.ts';
import { phrase, type Phrase } from '../../../core/words.ts';
import {
  copiesOf,
  EGO_POTENCY,
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  SKILLS,
  SUITS,
  type Bright,
  type Position,
  type Situation,
} from './turn.ts';

export function brightFault({ potency, count, streak }: Bright): Phrase | undefined {
  if (count === FULL_COUNT) {
    if (potency > 0) return phrase('fault-opening-potency', { count });
    return streak
      ? phrase('fault-opening-streak', { count })
      : undefined;
  }
  if (potency >= FULL_POTENCY) return phrase('fault-full', { potency });
  if (streak && potency === 0) return phrase('fault-empty-streak');
  const turnsPlayed = FULL_COUNT - count;
  if (turnsPlayed === 1 && potency > EGO_POTENCY) {
    return phrase('fault-early', { count, most: EGO_POTENCY });
  }
  // A cycle's first turn gives at most what EGO does, and a turn with no match at most 1.
  if (!streak && potency > (turnsPlayed - 1) * EGO_POTENCY + 1) {
    return phrase('fault-needs-streak', { potency, count });
  }
  return undefined;
}

function cardFault({ offer, deck }: Pick<Situation, 'offer' | 'deck'>): Phrase | undefined {
  const size = sum(FULL_DECK);
  if (sum(deck) >= size) {
    return phrase('fault-deck-size', { most: size - 1 });
  }
  // With one card gone from the deck, the first on offer is left over from the deck before.
  const sameDeck = sum(deck) === size - 1 ? [offer[1]] : offer;
  for (const skill of SKILLS) {
    const [left, all] = [copiesOf(deck, skill), copiesOf(FULL_DECK, skill)];
    const offered = sameDeck.filter((card) => card === skill).length;
    if (left > all) return phrase('fault-copies', { all, skill, left });
    if (left + offered > all) {
      return phrase('fault-copies-offered', { all, skill, offered, left });
    }
  }
  return undefined;
}

/** Why no battle can come to this, if none can. */
export const faultOf = (situation: Situation): Phrase | undefined =>
  brightFault(situation) ?? cardFault(situation);

/** Every situation that has no fault. */
export function allSituations(): Situation[] {
  const brights = range(FULL_COUNT)
    .flatMap((turn) => range(FULL_POTENCY).map((potency) => ({ potency, count: turn + 1 })))
    .flatMap((bright) => [false, true].map((streak) => ({ ...bright, streak })))
    .filter((bright) => !brightFault(bright));
  const hands = FULL_DECK.reduce<number[][]>(
    (decks, copies) => decks.flatMap((deck) => range(copies + 1).map((left) => [...deck, left])),
    [[]],
  )
    .flatMap((deck) => SKILLS.flatMap((a) => SKILLS.map((b) => ({ offer: [a, b] as const, deck }))))
    .filter((hand) => !cardFault(hand));
  return SUITS.flatMap((suit) =>
    brights.flatMap(({ potency, count, streak }) =>
      hands.map(({ offer, deck }) => ({ suit, potency, count, streak, offer, deck })),
    ),
  );
}

/** A position in a dozen characters, for the mistakes that battles and notebooks keep. */
export function pack({ turns, ego, suit, potency, count, streak, offer, deck }: Position): string {
  const cards = offer.map((card) => SKILLS.indexOf(card));
  const digits = [SUITS.indexOf(suit), potency, count, Number(streak), ...cards, ...deck];
  return `${digits.join('')}${ego ?? '*'}${turns}`;
}

export function unpack(packed: string): Position {
  const digit = (index: number): number => Number(packed[index]);
  return {
    suit: at(SUITS, digit(0)),
    potency: digit(1),
    count: digit(2),
    streak: digit(3) === 1,
    offer: [at(SKILLS, digit(4)), at(SKILLS, digit(5))],
    deck: [digit(6), digit(7), digit(8)],
    ego: packed[9] === '*' ? null : digit(9),
    turns: Number(packed.slice(10)),
  };
}
