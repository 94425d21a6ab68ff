import type { Direction, Point, Size } from '../../../engine/grid.ts';
import type { DealId, Sin } from '../deals/ids.ts';
import type { Blow, Cause, RunEvent } from './events.ts';
import type { Kind } from './kinds.ts';

export type Action = { verb: 'move' | 'attack'; direction: Direction } | { verb: 'wait' };

interface Hero extends Point {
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
}

/** Gains: health, damage and times that it helped otherwise. Prices: health, damage, XP, and turns. */
export type Entry = 'healed' | 'dealt' | 'served' | 'bled' | 'blunted' | 'xp' | 'bound';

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
  ledger?: Readonly<Partial<Record<DealId, Partial<Record<Entry, number>>>>>;
  offer: Offer | null;
  /** The hero acts again before the enemies do. */
  quick: boolean;
  /** All that the last press caused, and a little of what came before. */
  events: RunEvent[];
  earlier: readonly RunEvent[];
}

// Field by field: a board drafts dozens of runs, and spreading one that came from JSON is several times slower.
const copyOfHero = ({ x, y, health, maxHealth, xp, level, still }: Hero): Hero => ({
  x,
  y,
  health,
  maxHealth,
  xp,
  level,
  still,
});

function copyOfEnemy(enemy: Enemy): Enemy {
  const { id, kind, x, y, health, awake, inView, resting, facing, attacks } = enemy;
  return { id, kind, x, y, health, awake, inView, resting, facing, attacks };
}

// The same goes for these: each spread of a spread has a shape of its own, which slows every read.
export function copyOfFloor({ width, height, tiles, sight, patches }: Floor): Floor {
  return patches ? { width, height, tiles, sight, patches } : { width, height, tiles, sight };
}

export function copyOfMark({ cells, damage, blow, owner, due }: Mark): Mark {
  return { cells, damage, blow, owner, due };
}

/** A copy that the rules may change in place. The parts it shares are only ever replaced whole. */
export function draftOf(run: Run): Run {
  const draft: Run = {
    edition: run.edition,
    seed: run.seed,
    fate: run.fate,
    killer: run.killer,
    depth: run.depth,
    sin: run.sin,
    turn: run.turn,
    kills: run.kills,
    hero: copyOfHero(run.hero),
    floor: run.floor,
    enemies: run.enemies.map(copyOfEnemy),
    nextId: run.nextId,
    marks: run.marks,
    signed: run.signed,
    counters: { ...run.counters },
    offer: run.offer,
    quick: run.quick,
    events: run.events.slice(),
    earlier: run.earlier,
  };
  if (run.ledger) draft.ledger = run.ledger;
  return draft;
}

export const inFight = (run: Run): boolean => run.enemies.some((enemy) => enemy.inView);

export const inDanger = (run: Run): boolean => inFight(run) || run.marks.length > 0;
