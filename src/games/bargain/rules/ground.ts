import {
  cellAt,
  DIRECTIONS,
  inside,
  manhattan,
  pointOf,
  stepped,
  type Direction,
  type Point,
} from '../../../engine/grid.ts';
import { at, range } from '../../../engine/lists.ts';
import { balanceOf } from './balance.ts';
import type { Kind } from './kinds.ts';
import type { Enemy, Floor, Run } from './run.ts';

export const WALL = '#';
export const GROUND = '.';
/** Set in the outer wall or a corner, so that they never stand in anybody's way. */
export const STAIRS = '>';

export const UNSEEN = '?';
export const REMEMBERED = '-';
export const VISIBLE = '*';

export const tileAt = (floor: Floor, point: Point): string =>
  inside(floor, point) ? floor.tiles.charAt(cellAt(floor, point)) : WALL;

export const sightAt = (floor: Floor, point: Point): string =>
  inside(floor, point) ? floor.sight.charAt(cellAt(floor, point)) : UNSEEN;

export const enemyAt = (run: Run, { x, y }: Point): Enemy | undefined =>
  run.enemies.find((enemy) => enemy.x === x && enemy.y === y);

export const isVacant = (run: Run, point: Point): boolean =>
  manhattan(run.hero, point) > 0 && !enemyAt(run, point);

export const isFree = (run: Run, point: Point): boolean =>
  tileAt(run.floor, point) === GROUND && isVacant(run, point);

export function isMarked(run: Run, point: Point): boolean {
  const cell = cellAt(run.floor, point);
  return run.marks.some(({ cells }) => cells.includes(cell));
}

/** Distance when a diagonal counts as one. */
export const span = (a: Point, b: Point): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const enemiesBeside = (run: Run, point: Point): Enemy[] =>
  run.enemies.filter((enemy) => manhattan(enemy, point) === 1);

export const pointsOf = (floor: Floor): Point[] =>
  range(floor.tiles.length).map((cell) => pointOf(floor, cell));

export function groundCells(floor: Floor, wanted: (point: Point) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < floor.tiles.length; cell++) {
    if (floor.tiles[cell] === GROUND && wanted(pointOf(floor, cell))) cells.push(cell);
  }
  return cells;
}

export const newEnemy = (run: Run, kind: Kind, { x, y }: Point): Enemy => ({
  id: run.nextId++,
  kind,
  x,
  y,
  health: balanceOf(run).enemies[kind].health,
  awake: false,
  inView: false,
  resting: false,
  facing: 's',
  attacks: 0,
});

/** Adds a sleeping enemy at its place in the order of action: by speed, then by id. */
export function spawn(run: Run, kind: Kind, point: Point): Enemy {
  const enemy = newEnemy(run, kind, point);
  const speed = (of: Enemy): number => balanceOf(run).enemies[of.kind].speed;
  run.enemies = [...run.enemies, enemy].sort((a, b) => speed(b) - speed(a) || a.id - b.id);
  return enemy;
}

/** The first step of a shortest walk over known, plain ground to a cell that `isGoal`, and its length. */
export function wayTo(
  floor: Floor,
  from: Point,
  isGoal: (cell: number) => boolean,
): { direction: Direction; length: number } | undefined {
  const offsets = DIRECTIONS.map((direction) => cellAt(floor, stepped({ x: 0, y: 0 }, direction)));
  const start = cellAt(floor, from);
  const queue = DIRECTIONS.map((direction, i) => ({
    cell: start + at(offsets, i),
    direction,
    length: 1,
  }));
  const visited = new Uint8Array(floor.tiles.length);
  visited[start] = 1;
  for (const { cell, direction, length } of queue) {
    if (visited[cell]) continue;
    visited[cell] = 1;
    if (isGoal(cell)) return { direction, length };
    if (
      floor.tiles[cell] !== GROUND ||
      floor.sight[cell] === UNSEEN ||
      floor.patches?.includes(cell)
    )
      continue;
    for (const offset of offsets)
      queue.push({ cell: cell + offset, direction, length: length + 1 });
  }
  return undefined;
}

export const wayToUnseen = ({ floor, hero }: Run): Direction | undefined =>
  wayTo(floor, hero, (cell) => floor.sight[cell] === UNSEEN)?.direction;

export function stairsFound({ floor }: Run): boolean {
  const cell = floor.tiles.indexOf(STAIRS);
  return cell >= 0 && floor.sight[cell] !== UNSEEN;
}
