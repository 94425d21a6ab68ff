import type { Words } from '../../../core/words.ts';
import { suitName } from '../words/names.ts';
import type { Mark } from '../rules/battle.ts';
import { cardOf, COLOUR, type Move, type Situation, type Skill, type Suit } from '../rules/turn.ts';

/** A shape each, so that nobody has to tell colours apart. */
const SUIT_EMOJI: Record<Suit, string> = { red: '🔺', yellow: '⭐', blue: '🔷' };
export const SUIT_COLOUR: Record<Suit, number> = {
  red: 0xe8596e,
  yellow: 0xffac33,
  blue: 0x55acee,
};
export const COACH_COLOUR = 0x9b7fd4;
export const MARK_EMOJI: Record<Mark, string> = { '-': '🔘', b: '✅', s: '⚠️', x: '❌' };

export const cardEmoji = (card: Skill): string => SUIT_EMOJI[COLOUR[card]];

export const suitText = (words: Words, suit: Suit): string =>
  `${SUIT_EMOJI[suit]} ${words.say(suitName(suit))}`;

export function moveEmoji(situation: Situation, move: Move): string {
  const card = cardOf(situation, move);
  if (card) return cardEmoji(card);
  return move === 'ego' ? '🔮' : '🛡️';
}

