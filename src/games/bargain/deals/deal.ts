import type { Direction, Point } from '../../../core/grid.ts';
import { at } from '../../../core/lists.ts';
import type { Action, Enemy, Run } from '../run.ts';

/** Saved runs and move logs hold these ids. */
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
export type DealsOf<S extends Sin> = Record<(typeof IDS_BY_SIN)[S][number], Deal>;

export const SINS = Object.keys(IDS_BY_SIN) as Sin[];
export const DEAL_IDS: DealId[] = Object.values(IDS_BY_SIN).flat();

export const sinOf = (id: DealId): Sin =>
  at(
    SINS.filter((sin) => IDS_BY_SIN[sin].some((other) => other === id)),
    0,
  );

export type Stat =
  'attack' | 'defence' | 'reach' | 'stairHealing' | 'xpPerKill' | 'levelCost' | 'markedDamage';

/** A signed deal's hold on the run. Whatever it does is told under the deal's name. */
export interface Pact {
  readonly run: Run;
  /** The deal's one counter, which starts at 0. */
  count: number;
  tell(what: string): void;
  hurt(amount: number): void;
  heal(amount: number): void;
  /** Changes maximum health. A gain comes filled, and a loss never kills. */
  resize(amount: number): void;
  wound(enemy: Enemy, amount: number): void;
  /** The hero's blow, at whatever is in reach that way. */
  strike(direction: Direction): void;
  /** What such a blow would hit. */
  target(direction: Direction): Enemy | undefined;
}

/** What a clause can answer, and what it is told about each. */
export interface Happenings {
  sign: null;
  step: { from: Point; direction: Direction };
  /** After the hero's blow, whether or not the target lives. */
  hit: { target: Enemy; bystanders: Enemy[]; direction: Direction; first: boolean; damage: number };
  /** Any enemy's death, whoever caused it. */
  kill: Enemy;
  /** Before an enemy's blow lands. A clause may lower its damage. */
  threat: { damage: number };
  struck: Enemy;
  dying: null;
  turn: null;
  stairs: null;
}

export interface Clause {
  text: string;
  stats?: Partial<Record<Stat, number>>;
  /** The stats count only while this holds. */
  when?: (pact: Pact) => boolean;
  /** Extra damage from the hero's blow. */
  against?: (target: Enemy) => number;
  forbids?: (pact: Pact, action: Action) => boolean;
  barsStairs?: (run: Run) => boolean;
  on?: { [Name in keyof Happenings]?: (pact: Pact, detail: Happenings[Name]) => void };
  /** The counter in a few words, for the board. */
  status?: (pact: Pact) => string | undefined;
}

export interface Deal {
  name: string;
  /** The tempter's words, which open the contract. */
  lure: string;
  benefit: Clause;
  downside: Clause & { category: 'clamp' | 'tax' | 'restriction' | 'risk' | 'progress' };
}

/** Counts one, and is true (and starts again) on every `every`th. */
export function tolls(pact: Pact, every: number): boolean {
  if (++pact.count < every) return false;
  pact.count = 0;
  return true;
}
