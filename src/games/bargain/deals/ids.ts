/** Seeds shuffle these, so their order never changes. */
export const SINS = ['pride', 'greed', 'lust', 'envy', 'gluttony', 'wrath', 'sloth'] as const;

export type Sin = (typeof SINS)[number];

/** Every deal of any edition. No seed reads this: each edition lists its own in `offered`. */
export const SIN_OF = {
  'glass-crown': 'pride',
  disdain: 'pride',
  'never-yield': 'pride',
  'long-arm': 'greed',
  'blood-money': 'greed',
  usury: 'greed',
  headlong: 'lust',
  'bare-skin': 'lust',
  rapture: 'lust',
  'tall-poppy': 'envy',
  spite: 'envy',
  'stolen-fire': 'envy',
  devour: 'gluttony',
  bloat: 'gluttony',
  banquet: 'gluttony',
  'blood-price': 'wrath',
  'red-mist': 'wrath',
  grudge: 'wrath',
  'dead-weight': 'sloth',
  'deep-roots': 'sloth',
  tomorrow: 'sloth',
} as const satisfies Record<string, Sin>;

/** Stored runs and move logs hold these. */
export type DealId = keyof typeof SIN_OF;

export const DEAL_IDS = Object.keys(SIN_OF) as DealId[];

export const sinOf = (id: DealId): Sin => SIN_OF[id];

export const isDeal = (id: string): id is DealId => Object.hasOwn(SIN_OF, id);
