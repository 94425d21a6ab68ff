import type { Direction, Point } from '../../../engine/grid.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { Balance } from '../rules/balance.ts';
import type { DealEvent } from '../rules/events.ts';
import type { Action, Enemy, Run } from '../rules/run.ts';
import type { DealId, Sin, SIN_OF } from './ids.ts';

export type DealsOf<S extends Sin> = (balance: Balance) => {
  [Id in DealId as (typeof SIN_OF)[Id] extends S ? Id : never]: Deal;
};

export type Stat =
  'attack' | 'defence' | 'reach' | 'stairHealing' | 'xpPerKill' | 'levelCost' | 'markedDamage';

/** What a clause may read without changing anything. */
export type DealState = Pick<DealContext, 'run' | 'count'>;

/** What a signed deal can do to the run. The news and the ledger put it under the deal's name. */
export interface DealContext {
  readonly run: Run;
  /** The deal's one counter, which starts at 0. */
  count: number;
  tell(event: DealEvent): void;
  hurt(amount: number): void;
  heal(amount: number): void;
  /** Changes maximum health. A gain comes filled, and a loss never kills. */
  resize(amount: number): void;
  wound(enemy: Enemy, amount: number): void;
  /** Moves an enemy a step, onto ground that is free. */
  push(enemy: Enemy, direction: Direction): void;
  /** The hero's blow, at whatever is in reach that way. */
  strike(direction: Direction): void;
  /** What such a blow would hit. */
  target(direction: Direction): Enemy | undefined;
}

/** What a clause can answer, and what it is told about each. */
export interface Hooks {
  sign: null;
  step: { from: Point; direction: Direction };
  /** After the hero's blow, whether or not the target lives. */
  hit: { target: Enemy; bystanders: Enemy[]; direction: Direction; first: boolean; damage: number };
  /** Any enemy's death, whoever caused it. */
  kill: Enemy;
  /** Before an enemy's blow lands. A clause lowers its damage by telling that it `pays`. */
  threat: { damage: number };
  struck: Enemy;
  dying: null;
  turn: null;
  stairs: null;
}

export interface Clause {
  stats?: Partial<Record<Stat, number>>;
  /** The stats count only while this holds. */
  when?: (deal: DealState) => boolean;
  /** Extra damage, or less, from the hero's blow. */
  against?: (run: Run, target: Enemy) => number;
  forbids?: (deal: DealContext, action: Action) => boolean;
  barsStairs?: (run: Run) => boolean;
  on?: { [Name in keyof Hooks]?: (deal: DealContext, detail: Hooks[Name]) => void };
  /** A sentence on its counter. An urgent one bears on the next turn, so the board shows it. */
  status?: (deal: DealContext) => { text: MessageRef; urgent: boolean } | undefined;
}

export interface Deal {
  /** Its numbers in the balance table, which its words quote. */
  tuning: Record<string, number>;
  /** Its parts whose words are not the first edition's. */
  reworded?: readonly ('gain' | 'price')[];
  benefit: Clause;
  downside: Clause & { category: 'clamp' | 'tax' | 'restriction' | 'risk' | 'progress' };
}

/** Counts one, and is true (and starts again) on every `every`th. */
export function comesDue(deal: DealContext, every: number): boolean {
  if (++deal.count < every) return false;
  deal.count = 0;
  return true;
}

/** The status of a price that `comesDue` counts towards. */
export const countdown =
  (id: string, every: number, amount: number): Clause['status'] =>
  ({ count }) => ({ text: msg(id, { turns: every - count, amount }), urgent: every - count === 1 });
