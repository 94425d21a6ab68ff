import { phrase, type Phrase } from '../../../core/words.ts';
import { rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { cardOf, type Move, type Situation, type Skill, type Suit } from '../rules/turn.ts';

export const suitName = (suit: Suit): Phrase => phrase(`suit-${suit}`);

export const budgetName = (ego: number | null): Phrase =>
  ego === null ? phrase('budget-unlimited') : phrase('budget', { ego });

/** On a button: "First: S1". */
export function moveLabel(situation: Situation, move: Move): Phrase {
  const [slot, card] = [phrase(`move-${move}`), cardOf(situation, move)];
  return card ? phrase('slot-label', { slot, card }) : slot;
}

/** As in a sentence: "First (S1)". */
export function moveName(situation: Situation, move: Move): Phrase {
  const [slot, card] = [phrase(`move-${move}`), cardOf(situation, move)];
  return card ? phrase('slot-name', { slot, card }) : slot;
}

/** A cost in hits, which is never shown as nothing. */
export const amount = (cost: number): Phrase =>
  cost < 0.005 ? phrase('amount-tiny') : phrase('amount', { cost: Number(cost.toFixed(2)) });

export const rulesName = (ruled: Ruled): Phrase => phrase(`rules-${rulesetIdOf(ruled)}`);

/** As Limbus Company calls it. */
export const skillName = (card: Skill): Phrase => phrase(`skill-${card.toLowerCase()}`);
