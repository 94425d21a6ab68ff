// What the deck may hold, given the cards that the player has reported.
import { at, sum } from '../../../engine/lists.ts';
import { ALL_DECKS, cardFault } from '../rules/positions.ts';
import {
  copiesOf,
  drawPile,
  FULL_DECK,
  without,
  type Deck,
  type Situation,
  type Skill,
} from '../rules/turn.ts';

/** One entry once the deck is known. The weights need not add up to 1. */
export type Decks = { deck: Deck; weight: number }[];

export const knownDeck = (deck: Deck): Decks => [{ deck, weight: 1 }];

const choose = (from: number, taken: number): number =>
  taken === 0 ? 1 : (choose(from - 1, taken - 1) * from) / taken;

/** At an unknown point of a battle, each number of cards left is as likely. */
export const ANY_DECK: Decks = ALL_DECKS.filter((deck) => sum(deck) > 0).map((deck) => ({
  deck,
  weight:
    deck.reduce((ways, copies, i) => ways * choose(at(FULL_DECK, i), copies), 1) /
    choose(sum(FULL_DECK), sum(deck)),
}));

/** Empty if none of the decks could give those cards. */
export const afterDrawing = (decks: Decks, cards: readonly Skill[]): Decks =>
  cards.reduce(
    (before, card) =>
      before.flatMap(({ deck, weight }) => {
        const pile = drawPile(deck);
        const chance = copiesOf(pile, card) / sum(pile);
        return chance > 0 ? [{ deck: without(pile, card), weight: weight * chance }] : [];
      }),
    decks,
  );

/** Where the cards go against the count, the player is believed and the count starts again. */
export function decksBehind(offer: Situation['offer'], counted: Decks): Decks {
  const possible = counted.filter(({ deck }) => !cardFault({ offer, deck }));
  const decks = possible.length > 0 ? possible : afterDrawing(ANY_DECK, offer);
  const total = sum(decks.map(({ weight }) => weight));
  return decks.map(({ deck, weight }) => ({ deck, weight: weight / total }));
}

export const likeliestDeck = (decks: Decks): Deck =>
  at(
    decks.toSorted((a, b) => b.weight - a.weight),
    0,
  ).deck;
