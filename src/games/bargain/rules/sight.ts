import { FOV } from 'rot-js';
import { cellAt, inside, type Point } from '../../../engine/grid.ts';
import { kept, memoize } from '../../../engine/memoize.ts';
import { balanceOf } from './balance.ts';
import { bytesOf, GROUND, REMEMBERED, sightAt, tileAt, VISIBLE } from './ground.ts';
import { copyOfFloor, type Floor, type Run } from './run.ts';

const FLOORS_KEPT = 200;
const VIEWS_KEPT = 100;

/** A hero comes back to the same few tiles, and each forecast of a walk crosses them again. */
const viewsOn = memoize<string, Map<string, string>>(() => new Map(), FLOORS_KEPT);

/** A character's code is a cell, which takes an eighth of the room of an array. */
function cellsInView(floor: Floor, eye: Point, radius: number): string {
  const cells: number[] = [];
  const shadows = new FOV.PreciseShadowcasting((x, y) => tileAt(floor, { x, y }) === GROUND);
  shadows.compute(eye.x, eye.y, radius, (x, y) => {
    const inCircle = Math.hypot(x - eye.x, y - eye.y) < radius + 0.5;
    if (inCircle && inside(floor, { x, y })) cells.push(cellAt(floor, { x, y }));
  });
  return String.fromCharCode(...cells);
}

/** The floor as seen from a point. What was visible before and is not now is remembered. */
export function seenFrom(floor: Floor, eye: Point, radius: number): Floor {
  const sight = bytesOf(floor.sight);
  for (let cell = 0; cell < sight.length; cell++)
    if (floor.sight[cell] === VISIBLE) sight[cell] = REMEMBERED.charCodeAt(0);
  const key = `${eye.x} ${eye.y} ${radius} ${floor.width}`;
  const cells = kept(viewsOn(floor.tiles), key, VIEWS_KEPT, () => cellsInView(floor, eye, radius));
  for (let i = 0; i < cells.length; i++) sight[cells.charCodeAt(i)] = VISIBLE.charCodeAt(0);
  const seen = copyOfFloor(floor);
  seen.sight = sight.toString('latin1');
  return seen;
}

/** Brings sight up to date, and wakes whatever is seen for the first time. */
export function look(run: Run): void {
  if (run.hero.still === 0) run.floor = seenFrom(run.floor, run.hero, balanceOf(run).hero.sight);
  for (const enemy of run.enemies) {
    const inView = sightAt(run.floor, enemy) === VISIBLE;
    if (inView && !enemy.awake) run.events.push({ type: 'wakes', enemy: enemy.kind });
    if (!inView && enemy.inView) run.events.push({ type: 'slips', enemy: enemy.kind });
    enemy.inView = inView;
    enemy.awake ||= inView;
  }
}
