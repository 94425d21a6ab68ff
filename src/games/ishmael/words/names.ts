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

/** A card goes by its colour, since that is what matches a suit. */
export const colourName = (card: Skill): MessageRef => suitName(COLOUR[card]);

/** On a button: "First card: Red". */
export function moveLabel(situation: Situation, move: Move): MessageRef {
  const [slot, card] = [msg(`move-${move}`), cardOf(situation, move)];
  return card ? msg('slot-label', { slot, colour: colourName(card) }) : slot;
}

/** As in a sentence: "First card (Red)". */
export function moveName(situation: Situation, move: Move): MessageRef {
  const [slot, card] = [msg(`move-${move}`), cardOf(situation, move)];
  return card ? msg('slot-name', { slot, colour: colourName(card) }) : slot;
}

/** Of an earlier turn: "the Red card". First and Second would be taken for the cards now in hand. */
export function pastMoveName(situation: Situation, move: Move): MessageRef {
  const card = cardOf(situation, move);
  return card ? msg('past-card', { colour: colourName(card) }) : msg(`move-${move}`);
}

/** "Red, Yellow" */
export const offerName = ([first, second]: Situation['offer']): MessageRef =>
  msg('offer-name', { first: colourName(first), second: colourName(second) });

/** A cost in hits for a stored result, which never rounds it to nothing. */
export const amount = (cost: number): MessageRef =>
  cost < 0.005 ? msg('amount-tiny') : msg('amount', { cost: Number(cost.toFixed(2)) });

export const rulesName = (ruled: Ruled): MessageRef => msg(`rules-${rulesetIdOf(ruled)}`);

/** As Limbus Company calls it. */
export const skillName = (card: Skill): MessageRef => msg(`skill-${card.toLowerCase()}`);

/** "Skill 1 “Tsuru-giri”" */
export const fullSkillName = (card: Skill): MessageRef =>
  msg('skill-name', { number: card.slice(1), name: skillName(card) });

/** "Red card: Skill 1 “Tsuru-giri”" */
export const fullCardName = (card: Skill): MessageRef =>
  msg('card-name', { colour: colourName(card), skill: fullSkillName(card) });

export const ideaName = (idea: Idea): MessageRef => msg(`idea-${idea}`);
