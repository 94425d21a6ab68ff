import { at } from '../../../engine/lists.ts';

/** Every deal of any edition. Saved runs hold these ids. No seed reads this: see `offered`. */
export const IDS_BY_SIN = {
  pride: ['glass-crown', 'disdain', 'never-yield'],
  greed: ['long-arm', 'blood-money', 'usury'],
  lust: ['headlong', 'bare-skin', 'rapture'],
  envy: ['tall-poppy', 'spite', 'stolen-fire'],
  gluttony: ['devour', 'bloat', 'banquet'],
  wrath: ['blood-price', 'red-mist', 'grudge'],
  sloth: ['dead-weight', 'deep-roots', 'tomorrow'],
} as const;

export type Sin = keyof typeof IDS_BY_SIN;
export type DealId = (typeof IDS_BY_SIN)[Sin][number];

export const SINS = Object.keys(IDS_BY_SIN) as Sin[];
export const DEAL_IDS: DealId[] = Object.values(IDS_BY_SIN).flat();

export const sinOf = (id: DealId): Sin =>
  at(
    SINS.filter((sin) => IDS_BY_SIN[sin].some((other) => other === id)),
    0,
  );

export const isDeal = (id: string): id is DealId => DEAL_IDS.some((deal) => deal === id);
