import type { Direction } from '../../../engine/grid.ts';
import type { DealId } from '../deals/ids.ts';
import type { Kind, Patch } from './kinds.ts';

/** The marked blows. Each is one kind of enemy's. */
export type WindUp = 'sting' | 'sweep' | 'song' | 'fang' | 'charge';
export type Blow = WindUp | 'burst' | 'cross' | 'star' | 'inferno';

/** What hurt or killed somebody. `hero` is the hero's own blow. */
export type Cause = Kind | Blow | Patch | DealId | 'hero';

/** What a deal does under its own name. */
export type Deed =
  | { type: 'costs' | 'heals' | 'grows' | 'shrinks' | 'pays' | 'reprieves'; amount: number }
  | { type: 'charms' | 'knocks'; enemy: Kind }
  | { type: 'lunges' | 'quickens' };

/** Why a journey has no next step. */
export type Halt =
  | { type: 'in-fight' | 'marked' | 'explored' | 'no-way' | 'unsettled' }
  | { type: 'forbidden'; cause: DealId }
  | { type: 'fatal'; cause: Cause };

export type Credit = DealId | Patch | 'shell' | 'peacock' | 'miser';

/** `deals` are whatever changed the amount. */
export type RunEvent =
  | (Deed & { cause: DealId })
  | Halt
  | { type: 'wait' | 'swing' | 'refuse' | 'stairs-found' }
  | { type: 'step'; direction: Direction }
  | { type: 'walk' | 'level'; amount: number }
  | { type: 'descend'; amount: number; deals: DealId[] }
  | { type: 'sign' | 'forecloses'; cause: DealId }
  | { type: 'hurt'; cause: Kind | Blow | Patch; amount: number; deals: Credit[] }
  | {
      type: 'wound' | 'slay';
      cause: Cause;
      enemy: Kind;
      amount: number;
      deals: Credit[];
    }
  | { type: 'coming' | 'misses'; cause: Blow }
  | { type: 'wakes' | 'slips' | 'splits'; enemy: Kind }
  | { type: 'feeds'; enemy: Kind; amount: number }
  | { type: 'phase'; amount: number; escort: readonly Kind[] }
  /** A sentence on a run that format 1 stored. */
  | { type: 'old'; text: string };
