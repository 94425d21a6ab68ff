import type { Direction, Point, Size } from '../../../engine/grid.ts';
import type { DealId, Sin } from '../deals/ids.ts';
import type { Blow, Cause, RunEvent } from './events.ts';
import type { Kind } from './kinds.ts';
import type { Ledger } from './ledger.ts';

export type Action = { verb: 'move' | 'attack'; direction: Direction } | { verb: 'wait' };

export interface Hero extends Point {
  health: number;
  maxHealth: number;
  /** Towards the next level. */
  xp: number;
  level: number;
  /** Turns in a row that ended without a step. */
  still: number;
}

export interface Enemy extends Point {
  id: number;
  kind: Kind;
  health: number;
  awake: boolean;
  /** On the board the player last saw. Only such an enemy may attack. */
  inView: boolean;
  /** It loses its next turn. */
  resting: boolean;
  facing: Direction;
  /** Attacks since its last marked blow. */
  attacks: number;
}

/** A blow announced a turn ahead. It hits whoever stands on its cells. */
export interface Mark {
  cells: number[];
  damage: number;
  blow: Blow;
  /** The enemy winding it up, whose death cancels it. */
  owner: number | null;
  /** The player has seen it, so it lands after their next action. */
  due: boolean;
}

/** `tiles` and `sight` hold one character a cell. */
export interface Floor extends Size {
  tiles: string;
  sight: string;
  /** The cells of ground that have the floor's own terrain. */
  patches?: readonly number[];
}

export interface Generated {
  floor: Floor;
  start: Point;
  sleepers: (Point & { kind: Kind })[];
}

export interface Offer {
  kind: 'floor' | 'level';
  deals: DealId[];
}

interface Signature {
  id: DealId;
  kind: Offer['kind'];
  depth: number;
  turn: number;
  /** The Sin Lord has taken its gain back. */
  foreclosed?: true;
  /** Its price does not apply. Only on a copy, to find out whether that price killed the hero. */
  waived?: true;
}

export interface Run {
  edition: number;
  seed: string;
  fate: 'playing' | 'victory' | 'death';
  killer: Cause | null;
  depth: number;
  sin: Sin;
  turn: number;
  kills: number;
  hero: Hero;
  floor: Floor;
  /** In the order they act. */
  enemies: Enemy[];
  nextId: number;
  marks: readonly Mark[];
  signed: readonly Signature[];
  counters: Partial<Record<DealId, number>>;
  /** How much each deal has done in the hero's fights. The Sin Lord takes back the highest. */
  reliance: Readonly<Partial<Record<DealId, number>>>;
  /** Never stored. A run that is replayed with one fills it in. */
  ledger?: Ledger;
  offer: Offer | null;
  /** The hero acts again before the enemies do. */
  quick: boolean;
  /** All that the last press caused. */
  events: RunEvent[];
  /** The kinds of enemy whose traits the news has told. */
  met: readonly Kind[];
}

/** A copy that the rules may change in place. The parts it shares are only ever replaced whole. */
export const draftOf = (run: Run): Run => ({
  ...run,
  hero: { ...run.hero },
  enemies: run.enemies.map((enemy) => ({ ...enemy })),
  counters: { ...run.counters },
  events: [...run.events],
});

export const inFight = (run: Run): boolean => run.enemies.some((enemy) => enemy.inView);

export const inDanger = (run: Run): boolean => inFight(run) || run.marks.length > 0;

/** Whether an enemy that has woken is out of sight. The screen tells this, but not where it is. */
export const isHunted = (run: Run): boolean =>
  run.enemies.some(({ awake, inView }) => awake && !inView);
