// The rules of one turn. Chance comes in as arguments, so the battle and the solver share them.
import { at, sum } from '../../../engine/lists.ts';
import { rulesetOf, type Ruled } from './rulesets.ts';

export const SUITS = ['red', 'yellow', 'blue'] as const;
export const SKILLS = ['S1', 'S2', 'S3'] as const;
/** EGO is last, so that the first of several equal moves is one that keeps it. */
export const MOVES = ['first', 'second', 'defend', 'ego'] as const;

export type Suit = (typeof SUITS)[number];
export type Skill = (typeof SKILLS)[number];
export type Move = (typeof MOVES)[number];

/** How many S1, S2 and S3 are undrawn. */
export type Deck = readonly number[];

export const COLOUR: Record<Skill, Suit> = { S1: 'red', S2: 'yellow', S3: 'blue' };
export const SKILL_OF: Record<Suit, Skill> = { red: 'S1', yellow: 'S2', blue: 'S3' };
export const FULL_DECK: Deck = [3, 2, 1];
export const FULL_POTENCY = 5;
export const KOZAN_POTENCY = 3;
export const FULL_COUNT = 3;

export const DEFEND_CHANCE = 0.5;
export const HIT_CHANCE = 0.95;
export const MAX_TURNS = 99;
export const MAX_EGO = 9;
/** The length and EGO budget of a daily, and of any battle by default. */
export const STANDARD = { turns: 12, ego: 2 } as const;

export interface Bright extends Ruled {
  potency: number;
  count: number;
  /** The previous turn matched, and that still counts. */
  streak: boolean;
}

/** What is on the table when a move is chosen. */
export interface Situation extends Bright {
  suit: Suit;
  offer: readonly [Skill, Skill];
  deck: Deck;
}

export interface Position extends Situation {
  /** Counts this one. */
  turns: number;
  /** Uses left, or null for unlimited. */
  ego: number | null;
}

/** The table between turns, before the offer is refilled. */
export interface Pause extends Bright {
  /** What the next suit is drawn from. `offered` is the colours of the two cards. */
  suits: readonly Suit[] | 'offered';
  hand: readonly Skill[];
  deck: Deck;
}

export interface Resolution {
  /** The card attacked with. */
  used: Skill | undefined;
  matched: boolean;
  /** Potency and Count at the end of the turn, before any reset. */
  potency: number;
  count: number;
  endsCycle: boolean;
  /** Kōzan's coins: 0 when it does not fire. */
  flips: number;
  next: Pause;
}

export const openingOf = ({ rules }: Ruled): Pause => ({
  rules,
  potency: 0,
  count: FULL_COUNT,
  streak: false,
  suits: rulesetOf({ rules }).opensOnOffer ? 'offered' : SUITS,
  hand: [],
  deck: FULL_DECK,
});

/** The turns left in a battle whose end is unknown: as in the first cycle of a standard one. */
export const assumedTurns = (count: number): number => STANDARD.turns - FULL_COUNT + count;

export const legalMoves = ({ ego }: Pick<Position, 'ego'>): Move[] =>
  MOVES.filter((move) => move !== 'ego' || ego !== 0);

export const egoAfter = (ego: number | null, move: Move): number | null =>
  ego !== null && move === 'ego' ? ego - 1 : ego;

/** The two sides of Defend's coin. Any other move has one outcome. */
export const coinSides = (move: Move): { heads: boolean; chance: number }[] =>
  move === 'defend'
    ? [
        { heads: false, chance: 1 - DEFEND_CHANCE },
        { heads: true, chance: DEFEND_CHANCE },
      ]
    : [{ heads: false, chance: 1 }];

export function cardOf({ offer }: Situation, move: Move): Skill | undefined {
  if (move === 'first') return offer[0];
  return move === 'second' ? offer[1] : undefined;
}

/** `heads` is Defend's coin, which no other move looks at. */
export function resolve(situation: Situation, move: Move, heads = false): Resolution {
  const { rules, suit, offer, deck } = situation;
  const { ego, defend, suitFollows, streakOutlastsCycle } = rulesetOf(situation);
  const defends = move === 'defend';
  const used = cardOf(situation, move);
  const colour = used ? COLOUR[used] : (ego.colour ?? suit);
  const matched = !defends && colour === suit;

  const gain =
    (move === 'ego' ? ego.potency : 0) +
    Number(matched && (used ?? ego.colour) !== undefined) +
    Number(used === 'S3') +
    Number(matched && situation.streak) +
    Number(defends && heads);
  const potency = Math.min(FULL_POTENCY, situation.potency + gain);
  const count = Math.max(0, situation.count - 1);
  const endsCycle = (!defends || defend.endsCycle) && (potency === FULL_POTENCY || count === 0);
  const flips = endsCycle && potency >= KOZAN_POTENCY ? potency : 0;

  const other = offer[move === 'second' ? 0 : 1];
  const keepsOther = used ? COLOUR[other] === colour : !(defends && defend.discardsBoth);
  const hand = keepsOther ? [other] : [];

  const suits = defends
    ? SUITS.filter((each) => defend.mayRepeatSuit || each !== suit)
    : [suitFollows ? colour : suit];
  const next: Pause = endsCycle
    ? {
        rules,
        potency: 0,
        count: FULL_COUNT,
        streak: matched && streakOutlastsCycle,
        suits: SUITS,
        hand,
        deck,
      }
    : { rules, potency, count, streak: matched, suits, hand, deck };
  return { used, matched, potency, count, endsCycle, flips, next };
}

export const cardsIn = (deck: Deck): Skill[] =>
  SKILLS.flatMap((skill) => Array<Skill>(copiesOf(deck, skill)).fill(skill));

export const copiesOf = (deck: Deck, skill: Skill): number => at(deck, SKILLS.indexOf(skill));

/** What the next card comes from: an empty deck is replaced by a fresh one. */
export const drawPile = (deck: Deck): Deck => (sum(deck) === 0 ? FULL_DECK : deck);

export const without = (deck: Deck, card: Skill): Deck =>
  deck.map((copies, i) => (SKILLS[i] === card ? copies - 1 : copies));

type Cards = Pick<Pause, 'hand' | 'deck'>;

const drawn = ({ hand, deck }: Cards, card: Skill): Cards => ({
  hand: [...hand, card],
  deck: without(drawPile(deck), card),
});

function situationOf(
  { rules, potency, count, streak }: Bright,
  { hand, deck }: Cards,
  suit: Suit,
): Situation {
  return { rules, suit, potency, count, streak, offer: [at(hand, 0), at(hand, 1)], deck };
}

const suitsAfter = ({ suits }: Pause, { hand }: Cards): readonly Suit[] =>
  suits === 'offered' ? hand.map((card) => COLOUR[card]) : suits;

export interface Chance {
  suit(among: readonly Suit[]): Suit;
  card(pile: Deck): Skill;
}

/** Starts a turn: refills the offer and picks the suit. */
export function draw(pause: Pause, chance: Chance): Situation {
  let cards: Cards = pause;
  while (cards.hand.length < 2) cards = drawn(cards, chance.card(drawPile(cards.deck)));
  return situationOf(pause, cards, chance.suit(suitsAfter(pause, cards)));
}

/** Everything that `draw` can give, as a player who has counted the cards sees it. */
export function draws(pause: Pause, weight = 1): { situation: Situation; chance: number }[] {
  const found: { situation: Situation; chance: number }[] = [];
  const refill = (cards: Cards, chance: number): void => {
    if (cards.hand.length === 2) {
      const suits = suitsAfter(pause, cards);
      for (const suit of suits)
        found.push({ situation: situationOf(pause, cards, suit), chance: chance / suits.length });
      return;
    }
    const pile = drawPile(cards.deck);
    for (const card of SKILLS) {
      const copies = copiesOf(pile, card);
      if (copies > 0) refill(drawn(cards, card), (chance * copies) / sum(pile));
    }
  };
  refill(pause, weight);
  return found;
}
