import { rulesetIdOf, type Ruled } from '../rules/rulesets.ts';

/** What reasons, lessons, drill themes and stats all speak of, in the order that the course has. */
export const IDEAS = [
  'build',
  'streak',
  'cash',
  'setup',
  'stall',
  'give-up',
  'keep-ego',
  'spend-ego',
  'deck',
] as const;
export type Idea = (typeof IDEAS)[number];

/** These two need a Defend that does not end the cycle. */
const LIMBUS_ONLY: readonly Idea[] = ['stall', 'give-up'];

export const ideasOf = (ruled: Ruled): Idea[] =>
  IDEAS.filter((idea) => rulesetIdOf(ruled) === 'limbus' || !LIMBUS_ONLY.includes(idea));
