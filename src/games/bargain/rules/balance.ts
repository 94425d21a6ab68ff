import { at } from '../../../engine/lists.ts';
import { SINS, type DealId } from '../deals/ids.ts';
import { FIRST } from './first-edition.ts';
import { SECOND, type Additions } from './second-edition.ts';

export type Balance = typeof FIRST & Partial<Additions>;

/** By edition, from 1. */
export const BALANCES: readonly Balance[] = [FIRST, SECOND];

/** A run, a setup or anything else that names an edition. */
export interface Edition {
  edition: number;
}

export const balanceOf = ({ edition }: Edition): Balance => at(BALANCES, edition - 1);

/** The deals that an edition offers, sin by sin. */
export const dealIdsOf = (edition: Edition): DealId[] =>
  SINS.flatMap((sin) => balanceOf(edition).offered[sin]);

export const LAST_DEPTH = FIRST.floors.length;
