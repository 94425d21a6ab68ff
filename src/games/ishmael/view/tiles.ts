import type { Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import type { Mark } from '../rules/battle.ts';
import {
  cardOf,
  COLOUR,
  SKILLS,
  SUITS,
  type Move,
  type Situation,
  type Skill,
  type Suit,
} from '../rules/turn.ts';

/** A shape each, so that nobody has to tell colours apart. */
const SHAPES: Record<Suit, string> = { red: '🔺', yellow: '⭐', blue: '🔷' };

const suitTile = (suit: Suit): Tile => ({ piece: `suit-${suit}`, unicode: SHAPES[suit] });
const cardTile = (card: Skill): Tile => ({
  ground: 'card',
  piece: `card-${COLOUR[card]}`,
  unicode: SHAPES[COLOUR[card]],
});
const OTHERS = { defend: { piece: 'defend', unicode: '🛡️' }, ego: { piece: 'ego', unicode: '🔮' } };

export const ALL_TILES: Tile[] = [
  ...SUITS.map(suitTile),
  ...SKILLS.map(cardTile),
  ...Object.values(OTHERS),
];

export const SUIT_COLOUR: Record<Suit, number> = {
  red: 0xe8596e,
  yellow: 0xffac33,
  blue: 0x55acee,
};
export const COACH_COLOUR = 0x9b7fd4;
export const MARK_EMOJI: Record<Mark, string> = { '-': '🔘', b: '✅', s: '⚠️', x: '❌' };

export const cardEmoji = ({ tileset }: Display, card: Skill): string =>
  tileset.tile(cardTile(card));

export const suitEmoji = ({ tileset }: Display, suit: Suit): string => tileset.tile(suitTile(suit));

export function moveEmoji(display: Display, situation: Situation, move: Move): string {
  const card = cardOf(situation, move);
  return card
    ? cardEmoji(display, card)
    : display.tileset.tile(OTHERS[move === 'ego' ? 'ego' : 'defend']);
}
