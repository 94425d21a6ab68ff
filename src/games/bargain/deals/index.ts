import { at } from '../../../engine/lists.ts';
import { BALANCES, type Edition } from '../rules/balance.ts';
import type { Deal } from './deal.ts';
import { ENVY } from './envy.ts';
import { GLUTTONY } from './gluttony.ts';
import { GREED } from './greed.ts';
import type { DealId } from './ids.ts';
import { LUST } from './lust.ts';
import { PRIDE } from './pride.ts';
import { revise } from './revised.ts';
import { SLOTH } from './sloth.ts';
import { WRATH } from './wrath.ts';

const BY_EDITION = BALANCES.map((balance): Record<DealId, Deal> => {
  const deals = {
    ...PRIDE(balance),
    ...GREED(balance),
    ...LUST(balance),
    ...ENVY(balance),
    ...GLUTTONY(balance),
    ...WRATH(balance),
    ...SLOTH(balance),
  };
  return balance.revised ? revise(deals, balance.revised, balance) : deals;
});

export const dealsOf = ({ edition }: Edition): Record<DealId, Deal> => at(BY_EDITION, edition - 1);
