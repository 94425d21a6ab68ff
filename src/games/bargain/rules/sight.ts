import { FOV } from 'rot-js';
import { cellAt, inside, type Point } from '../../../engine/grid.ts';
import { balanceOf } from './balance.ts';
import { GROUND, REMEMBERED, sightAt, tileAt, VISIBLE } from './ground.ts';
import type { Floor, Run } from './run.ts';

/** The floor as seen from a point. What was visible before and is not now is remembered. */
export function seenFrom(floor: Floor, eye: Point, radius: number): Floor {
  const sight = floor.sight.replaceAll(VISIBLE, REMEMBERED).split('');
  const shadows = new FOV.PreciseShadowcasting((x, y) => tileAt(floor, { x, y }) === GROUND);
  shadows.compute(eye.x, eye.y, radius, (x, y) => {
    const inCircle = Math.hypot(x - eye.x, y - eye.y) < radius + 0.5;
    if (inCircle && inside(floor, { x, y })) sight[cellAt(floor, { x, y })] = VISIBLE;
  });
  return { ...floor, sight: sight.join('') };
}

/** Brings sight up to date, and wakes whatever is seen for the first time. */
export function look(run: Run): void {
  if (run.hero.still === 0) run.floor = seenFrom(run.floor, run.hero, balanceOf(run).hero.sight);
  for (const enemy of run.enemies) {
    const inView = sightAt(run.floor, enemy) === VISIBLE;
    if (inView && !enemy.awake) run.events.push({ type: 'wakes', enemy: enemy.kind });
    if (!inView && enemy.inView) run.events.push({ type: 'slips', enemy: enemy.kind });
    if (inView && !run.met.includes(enemy.kind)) {
      run.met = [...run.met, enemy.kind];
      run.events.push({ type: 'meets', enemy: enemy.kind });
    }
    enemy.inView = inView;
    enemy.awake ||= inView;
  }
}
