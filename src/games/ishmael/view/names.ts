import { capitalised } from '../../../core/english.ts';
import type { Mark } from '../battle.ts';
import { cardOf, COLOUR, type Move, type Situation, type Skill, type Suit } from '../rules.ts';

/** A shape each, so that nobody has to tell colours apart. */
const SUIT_EMOJI: Record<Suit, string> = { red: '🔺', yellow: '⭐', blue: '🔷' };
export const SUIT_COLOUR: Record<Suit, number> = {
  red: 0xe8596e,
  yellow: 0xffac33,
  blue: 0x55acee,
};
export const COACH_COLOUR = 0x9b7fd4;
export const MARK_EMOJI: Record<Mark, string> = { '-': '🔘', b: '✅', s: '⚠️', x: '❌' };

const MOVE_NAME: Record<Move, string> = {
  first: 'First',
  second: 'Second',
  defend: 'Defend',
  ego: 'EGO',
};

export const cardEmoji = (card: Skill): string => SUIT_EMOJI[COLOUR[card]];

export const cardName = (card: Skill): string => `${card} ${capitalised(COLOUR[card])}`;

export const suitName = (suit: Suit): string => `${SUIT_EMOJI[suit]} ${capitalised(suit)}`;

export const budgetName = (ego: number | null): string => `${ego ?? 'unlimited'} EGO`;

export function moveEmoji(situation: Situation, move: Move): string {
  const card = cardOf(situation, move);
  if (card) return cardEmoji(card);
  return move === 'ego' ? '🔮' : '🛡️';
}

/** "First: S1 Red". */
export function moveLabel(situation: Situation, move: Move, nameOf = cardName): string {
  const card = cardOf(situation, move);
  return card ? `${MOVE_NAME[move]}: ${nameOf(card)}` : MOVE_NAME[move];
}

/** As in a sentence: "First (S1)". */
export function moveName(situation: Situation, move: Move): string {
  const card = cardOf(situation, move);
  return card ? `${MOVE_NAME[move]} (${card})` : MOVE_NAME[move];
}

/** A cost in hits, which is never shown as nothing. */
export const amount = (cost: number): string => (cost < 0.005 ? 'under 0.01' : cost.toFixed(2));
