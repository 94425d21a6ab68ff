import type { Best, Result } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { amount, budgetName } from '../words/names.ts';
import { hasTutor, isOver, marksOf, turnOf, type Battle } from './battle.ts';
import { rulesetIdOf, type Ruled } from './rulesets.ts';
import { STANDARD } from './turn.ts';

/** Over the turns where the choice mattered. */
export function accuracyOf(battle: Battle): { right: number; mattered: number; share: number } {
  const judged = marksOf(battle).filter((mark) => mark !== '-');
  const right = judged.filter((mark) => mark === 'b').length;
  return { right, mattered: judged.length, share: judged.length ? right / judged.length : 1 };
}

/** With fewer decisions that mattered, a battle without a mistake shows too little. */
const FLAWLESS_DECISIONS = 5;

export const isFlawless = (battle: Battle, assisted: boolean): boolean =>
  battle.mistakes.length === 0 &&
  accuracyOf(battle).mattered >= FLAWLESS_DECISIONS &&
  !hasTutor(battle) &&
  !assisted;

export const hitsBest = (budget: number | null, hits: number, ruled: Ruled = {}): Best => ({
  key: `hits ${rulesetIdOf(ruled)} ${budget ?? 'unlimited'}`,
  value: hits,
  name: msg('best-hits', { budget: budgetName(budget) }),
  text: msg('hits', { hits }),
});

export const accuracyBest = (budget: number | null, share: number, ruled: Ruled = {}): Best => ({
  key: `accuracy ${rulesetIdOf(ruled)} ${budget ?? 'unlimited'}`,
  value: share,
  name: msg('best-accuracy', { budget: budgetName(budget) }),
  text: msg('percentage', { points: Math.round(share * 100) }),
});

/** `cost` is undefined for a battle with no mistake. */
export const summaryOf = (hits: number, cost: number | undefined, points: number): MessageRef =>
  cost === undefined
    ? msg('summary-clean', { hits, points })
    : msg('summary', { hits, cost: amount(cost), points });

/** Rounded, so that the same mistakes added up in another order still tie. */
export const rankedCost = ({ cost }: Battle): number => Number(cost.toFixed(6));

export function result(battle: Battle, assisted = false): Result | undefined {
  if (!isOver(battle)) return undefined;
  const { hits, budget } = battle;
  const { share } = accuracyOf(battle);
  const points = Math.round(share * 100);
  return {
    won: isFlawless(battle, assisted),
    rank: [rankedCost(battle), 0 - hits],
    points,
    summary: summaryOf(hits, battle.mistakes.length > 0 ? battle.cost : undefined, points),
    // Battles of other lengths cannot be compared.
    bests:
      battle.turns === STANDARD.turns
        ? [hitsBest(budget, hits, battle.position), accuracyBest(budget, share, battle.position)]
        : [],
  };
}

export const progress = (battle: Battle): MessageRef =>
  msg('progress', {
    turn: turnOf(battle, battle.position),
    turns: battle.turns,
    hits: battle.hits,
  });
