export const RULESET_IDS = ['simple', 'limbus'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** What the commands use unless told otherwise. */
export const DEFAULT_RULES = 'limbus';

/** Everything that differs between the two sets of rules. */
interface Ruleset {
  /** With no colour it always matches, and `potency` includes that. With one, a match adds 1. */
  ego: { potency: number; colour?: 'blue' };
  /** After an attack or EGO, the next suit is the colour just used. */
  suitFollows: boolean;
  /** The first suit is the colour of an offered card. */
  opensOnOffer: boolean;
  streakOutlastsCycle: boolean;
  defend: { discardsBoth: boolean; mayRepeatSuit: boolean; endsCycle: boolean };
}

const RULESETS: Record<RulesetId, Ruleset> = {
  simple: {
    ego: { potency: 2 },
    suitFollows: false,
    opensOnOffer: false,
    streakOutlastsCycle: false,
    defend: { discardsBoth: false, mayRepeatSuit: true, endsCycle: true },
  },
  limbus: {
    ego: { potency: 1, colour: 'blue' },
    suitFollows: true,
    opensOnOffer: true,
    streakOutlastsCycle: true,
    defend: { discardsBoth: true, mayRepeatSuit: false, endsCycle: false },
  },
};

/** Anything that is played under one set of rules. Without `rules`, it is the simple ones. */
export interface Ruled {
  rules?: RulesetId;
}

export const rulesetIdOf = ({ rules }: Ruled): RulesetId => rules ?? 'simple';

export const rulesetOf = (ruled: Ruled): Ruleset => RULESETS[rulesetIdOf(ruled)];

/** From an option, a key of `solve` or a part of a button's id. */
export const ruledBy = (id: unknown): Ruled => (id === 'limbus' ? { rules: id } : {});
