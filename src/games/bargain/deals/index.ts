import type { Deal, DealId } from './deal.ts';
import { ENVY } from './envy.ts';
import { GLUTTONY } from './gluttony.ts';
import { GREED } from './greed.ts';
import { LUST } from './lust.ts';
import { PRIDE } from './pride.ts';
import { SLOTH } from './sloth.ts';
import { WRATH } from './wrath.ts';

export const DEALS: Record<DealId, Deal> = {
  ...PRIDE,
  ...GREED,
  ...LUST,
  ...ENVY,
  ...GLUTTONY,
  ...WRATH,
  ...SLOTH,
};
