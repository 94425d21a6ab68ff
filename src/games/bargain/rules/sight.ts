import { FOV } from 'rot-js';
import { cellAt, inside, type Point } from '../../../core/grid.ts';
import { kept } from '../../../core/memory.ts';
import { balanceOf } from './balance.ts';
import { GROUND, REMEMBERED, sightAt, tileAt, VISIBLE } from './ground.ts';
import type { Floor, Run } from './run.ts';

/** A hero comes back to the same few tiles, and each forecast of a walk crosses them again. */
const views = new Map<string, readonly number[]>();
const VIEWS_KEPT = 2000;

function cellsInView(floor: Floor, eye: Point, radius: number): number[] {
  const cells: number[] = [];
  const shadows = new FOV.PreciseShadowcasting((x, y) => tileAt(floor, { x, y }) === GROUND);
  shadows.compute(eye.x, eye.y, radius, (x, y) => {
    const inCircle = Math.hypot(x - eye.x, y - eye.y) < radius + 0.5;
    if (inCircle && inside(floor, { x, y })) cells.push(cellAt(floor, { x, y }));
  });
  return cells;
}

/** The floor as seen from a point. What was visible before and is not now is remembered. */
export function seenFrom(floor: Floor, eye: Point, radius: number): Floor {
  const sight = floor.sight.replaceAll(VISIBLE, REMEMBERED).split('');
  const key = `${eye.x} ${eye.y} ${radius} ${floor.width} ${floor.tiles}`;
  for (const cell of kept(views, key, VIEWS_KEPT, () => cellsInView(floor, eye, radius)))
    sight[cell] = VISIBLE;
  return { ...floor, sight: sight.join('') };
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
