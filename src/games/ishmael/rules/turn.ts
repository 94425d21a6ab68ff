// The rules of one turn. Chance comes in as arguments, so the battle and the solver share them.
import { at, sum } from '../../../core/lists.ts';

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
export const FULL_DECK: Deck = [3, 2, 1];
export const FULL_POTENCY = 5;
export const KOZAN_POTENCY = 3;
export const FULL_COUNT = 3;
export const EGO_POTENCY = 2;
export const DEFEND_CHANCE = 0.5;
export const HIT_CHANCE = 0.95;
export const MAX_TURNS = 99;
export const MAX_EGO = 9;
/** The length of a battle by default, and the EGO budget of a daily. */
export const STANDARD = { turns: 12, ego: 2 } as const;

export interface Bright {
  potency: number;
  count: number;
  /** The previous turn of this cycle matched. */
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
  /** Null when a new one is due. */
  suit: Suit | null;
  hand: readonly Skill[];
  deck: Deck;
}

interface Gain {
  source: 'match' | 'ego' | 's3' | 'streak' | 'coin';
  amount: number;
}

export interface Resolution {
  /** The card attacked with. */
  used: Skill | undefined;
  discarded: Skill | undefined;
  matched: boolean;
  gains: Gain[];
  /** Potency and Count at the end of the turn, before any reset. */
  potency: number;
  count: number;
  endsCycle: boolean;
  /** Kōzan's coins: 0 when it does not fire. */
  flips: number;
  next: Pause;
}

export const OPENING: Pause = {
  potency: 0,
  count: FULL_COUNT,
  streak: false,
  suit: null,
  hand: [],
  deck: FULL_DECK,
};

/** Field by field, because spreading into a larger object is many times slower. */
export function positionAt(situation: Situation, turns: number, ego: number | null): Position {
  const { suit, potency, count, streak, offer, deck } = situation;
  return { turns, ego, suit, potency, count, streak, offer, deck };
}

export const legalMoves = ({ ego }: Pick<Position, 'ego'>): Move[] =>
  MOVES.filter((move) => move !== 'ego' || ego !== 0);

export const egoAfter = (ego: number | null, move: Move): number | null =>
  ego !== null && move === 'ego' ? ego - 1 : ego;

export function cardOf({ offer }: Situation, move: Move): Skill | undefined {
  if (move === 'first') return offer[0];
  return move === 'second' ? offer[1] : undefined;
}

/** `heads` is Defend's coin, which no other move looks at. */
export function resolve(situation: Situation, move: Move, heads = false): Resolution {
  const { suit, offer, deck } = situation;
  const used = cardOf(situation, move);
  const matched = used ? COLOUR[used] === suit : move === 'ego';

  const gains: Gain[] = [];
  if (move === 'ego') gains.push({ source: 'ego', amount: EGO_POTENCY });
  else if (matched) gains.push({ source: 'match', amount: 1 });
  if (used === 'S3') gains.push({ source: 's3', amount: 1 });
  if (matched && situation.streak) gains.push({ source: 'streak', amount: 1 });
  if (move === 'defend' && heads) gains.push({ source: 'coin', amount: 1 });

  const gained = sum(gains.map(({ amount }) => amount));
  const potency = Math.min(FULL_POTENCY, situation.potency + gained);
  const count = situation.count - 1;
  const endsCycle = potency === FULL_POTENCY || count === 0;
  const flips = endsCycle && potency >= KOZAN_POTENCY ? potency : 0;

  const other = offer[move === 'second' ? 0 : 1];
  const keepsOther = !used || COLOUR[other] === COLOUR[used];
  const hand = keepsOther ? [other] : [];
  const dropped = keepsOther ? undefined : other;
  const discarded = used ? dropped : offer[0];

  const next = endsCycle
    ? { ...OPENING, hand, deck }
    : { potency, count, streak: matched, suit: move === 'defend' ? null : suit, hand, deck };
  return { used, discarded, matched, gains, potency, count, endsCycle, flips, next };
}

export const cardsIn = (deck: Deck): Skill[] =>
  SKILLS.flatMap((skill, i) => Array<Skill>(at(deck, i)).fill(skill));

export const copiesOf = (deck: Deck, skill: Skill): number => at(deck, SKILLS.indexOf(skill));

/** What the next card comes from: an empty deck is replaced by a fresh one. */
const drawPile = (deck: Deck): Deck => (sum(deck) === 0 ? FULL_DECK : deck);

export const without = (deck: Deck, card: Skill): Deck =>
  deck.map((copies, i) => (SKILLS[i] === card ? copies - 1 : copies));

const drawn = (pause: Pause, card: Skill): Pause => ({
  ...pause,
  hand: [...pause.hand, card],
  deck: without(drawPile(pause.deck), card),
});

function seated({ potency, count, streak, hand, deck }: Pause, suit: Suit): Situation {
  return { suit, potency, count, streak, offer: [at(hand, 0), at(hand, 1)], deck };
}

export interface Chance {
  suit(): Suit;
  card(pile: Deck): Skill;
}

/** Starts a turn: refills the offer and, if one is due, picks a suit. */
export function draw(pause: Pause, luck: Chance): Situation {
  return pause.hand.length < 2
    ? draw(drawn(pause, luck.card(drawPile(pause.deck))), luck)
    : seated(pause, pause.suit ?? luck.suit());
}

/** Everything that `draw` can give, as a player who has counted the cards sees it. */
export function draws(pause: Pause, chance = 1): { situation: Situation; chance: number }[] {
  if (pause.hand.length === 2) {
    const suits = pause.suit ? [pause.suit] : SUITS;
    return suits.map((suit) => ({ situation: seated(pause, suit), chance: chance / suits.length }));
  }
  const pile = drawPile(pause.deck);
  return SKILLS.filter((card) => copiesOf(pile, card) > 0).flatMap((card) =>
    draws(drawn(pause, card), (chance * copiesOf(pile, card)) / sum(pile)),
  );
}
