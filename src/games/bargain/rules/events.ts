import type { Direction } from '../../../engine/grid.ts';
import type { DealId } from '../deals/ids.ts';
import type { Kind, Patch } from './kinds.ts';

/** The marked blows. Each is one kind of enemy's. */
export type WindUp = 'sting' | 'sweep' | 'song' | 'fang' | 'charge';
export type Blow = WindUp | 'burst' | 'cross' | 'star' | 'inferno';

/** What hurt or killed somebody. `hero` is the hero's own blow. */
export type Cause = Kind | Blow | Patch | DealId | 'hero';

/** What a deal does under its own name. */
export type DealEvent =
  | { type: 'costs' | 'heals' | 'grows' | 'shrinks' | 'pays' | 'reprieves'; amount: number }
  | { type: 'charms' | 'knocks'; enemy: Kind }
  | { type: 'lunges' | 'quickens' };

/** Why a multi-turn move cannot begin, or a walk has no next step. */
export type Halt =
  | { type: 'in-fight' | 'marked' | 'explored' | 'no-way' | 'unsettled' }
  | { type: 'forbidden'; cause: DealId }
  | { type: 'fatal'; cause: Cause };

export const FIGHT_MOVES = ['finish', 'trade', 'hold'] as const;
export type FightMove = (typeof FIGHT_MOVES)[number];

/** Why a multi-turn move ended before it had done what it set out to do. */
export type Interruption = 'level' | 'appeared' | 'slipped' | 'unforeseen' | 'limit';

/** An amount of the hero's health is what was really lost or gained, with no overkill. */
export type RunEvent =
  | (DealEvent & { cause: DealId })
  | Halt
  | { type: 'wait' | 'swing' | 'refuse' | 'stairs-found' }
  | { type: 'step'; direction: Direction }
  | { type: 'walk' | 'level' | 'descend'; amount: number }
  | { type: 'fought'; move: FightMove; amount: number }
  | { type: 'interrupted'; reason: Interruption }
  | { type: 'sign' | 'forecloses'; cause: DealId }
  /** The hero has died, and would have lived through the turn without this deal's price. */
  | { type: 'undone'; cause: DealId }
  /** `by` is the id of the enemy that struck. */
  | { type: 'hurt'; cause: Kind | Blow | Patch; amount: number; by?: number }
  | {
      type: 'wound' | 'slay';
      cause: Cause;
      enemy: Kind;
      amount: number;
      /** The enemy's health before it. */
      had?: number;
    }
  | { type: 'coming' | 'misses'; cause: Blow }
  | { type: 'wakes' | 'meets' | 'slips' | 'splits'; enemy: Kind }
  | { type: 'feeds'; enemy: Kind; amount: number }
  | { type: 'phase'; amount: number; escort: readonly Kind[] }
  /** A sentence on a run that format 1 stored. */
  | { type: 'old'; text: string };

/** The members of a union that can have one of these types. */
type WithType<Each, Type> = Each extends { type: infer Types }
  ? Extract<Types, Type> extends never
    ? never
    : Each
  : never;

export const eventsOf = <Type extends RunEvent['type']>(
  { events }: { events: readonly RunEvent[] },
  ...types: Type[]
): WithType<RunEvent, Type>[] =>
  events.filter((event): event is WithType<RunEvent, Type> =>
    types.some((type) => type === event.type),
  );

/** The deal that the hero died of. */
export const undoingOf = (run: { events: readonly RunEvent[] }): DealId | undefined =>
  eventsOf(run, 'undone')[0]?.cause;
