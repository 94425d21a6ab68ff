import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { Idea } from '../coach/ideas.ts';
import { rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { cardOf, COLOUR, type Move, type Situation, type Skill, type Suit } from '../rules/turn.ts';

export const suitName = (suit: Suit): MessageRef => msg(`suit-${suit}`);

/** With the name that Limbus Company gives it: "Red (Pine Crane)". */
export const fullSuitName = (suit: Suit): MessageRef =>
  msg('suit-name', { suit: suitName(suit), name: msg(`suit-${suit}.name`) });

export const budgetName = (ego: number | null): MessageRef =>
  ego === null ? msg('budget-unlimited') : msg('budget', { ego });

/** On a button: "First card: S1". */
export function moveLabel(situation: Situation, move: Move): MessageRef {
  const [slot, card] = [msg(`move-${move}`), cardOf(situation, move)];
  return card ? msg('slot-label', { slot, card }) : slot;
}

/** As in a sentence: "First (S1)". */
export function moveName(situation: Situation, move: Move): MessageRef {
  const [slot, card] = [msg(`move-${move}`), cardOf(situation, move)];
  return card ? msg('slot-name', { slot, card }) : slot;
}

/** Of an earlier turn: "card S1". First and Second would be taken for the cards now in hand. */
export function pastMoveName(situation: Situation, move: Move): MessageRef {
  const card = cardOf(situation, move);
  return card ? msg('past-card', { card }) : msg(`move-${move}`);
}

/** A cost in hits for a stored result, which never rounds it to nothing. */
export const amount = (cost: number): MessageRef =>
  cost < 0.005 ? msg('amount-tiny') : msg('amount', { cost: Number(cost.toFixed(2)) });

export const rulesName = (ruled: Ruled): MessageRef => msg(`rules-${rulesetIdOf(ruled)}`);

/** As Limbus Company calls it. */
export const skillName = (card: Skill): MessageRef => msg(`skill-${card.toLowerCase()}`);

/** "S1 Tsuru-giri (Red)" */
export const fullCardName = (card: Skill): MessageRef =>
  msg('card-name', { card, name: skillName(card), suit: suitName(COLOUR[card]) });

export const ideaName = (idea: Idea): MessageRef => msg(`idea-${idea}`);
