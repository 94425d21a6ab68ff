import type { Direction } from '../../../core/grid.ts';
import type { DealId } from '../deals/ids.ts';
import type { Kind } from './bestiary.ts';

/** The marked blows. Each is one kind of enemy's. */
export type Blow = 'sting' | 'sweep' | 'burst' | 'cross' | 'star' | 'inferno';

/** What hurt or killed somebody. `hero` is the hero's own blow. */
export type Cause = Kind | Blow | DealId | 'hero';

/** What a deal does under its own name. */
export type Deed =
  | { type: 'costs' | 'heals' | 'grows' | 'shrinks' | 'pays' | 'reprieves'; amount: number }
  | { type: 'charms' | 'knocks'; enemy: Kind }
  | { type: 'lunges' | 'quickens' };

/** Why a journey has no next step. */
export type Halt =
  | { type: 'in-fight' | 'marked' | 'explored' | 'no-way' }
  | { type: 'forbidden'; cause: DealId }
  | { type: 'fatal'; cause: Cause };

/** `deals` are those that changed the amount. */
export type RunEvent =
  | (Deed & { cause: DealId })
  | Halt
  | { type: 'wait' | 'swing' | 'refuse' | 'stairs-found' }
  | { type: 'step'; direction: Direction }
  | { type: 'walk' | 'level'; amount: number }
  | { type: 'descend'; amount: number; deals: DealId[] }
  | { type: 'sign'; cause: DealId }
  | { type: 'hurt'; cause: Kind | Blow; amount: number; deals: DealId[] }
  | {
      type: 'wound' | 'slay';
      cause: Cause;
      enemy: Kind;
      amount: number;
      deals: (DealId | 'shell')[];
    }
  | { type: 'coming' | 'misses'; cause: Blow }
  | { type: 'wakes' | 'slips' | 'splits'; enemy: Kind }
  | { type: 'feeds'; enemy: Kind; amount: number }
  | { type: 'phase'; amount: number; escort: readonly Kind[] }
  /** A sentence on a run that format 1 stored. */
  | { type: 'old'; text: string };
