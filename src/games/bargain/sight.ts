import { FOV } from 'rot-js';
import { cellAt, inside } from '../../core/grid.ts';
import type { Point } from '../../core/grid.ts';
import { BALANCE } from './balance.ts';
import { BESTIARY } from './bestiary.ts';
import { GROUND, REMEMBERED, sightAt, tileAt, VISIBLE } from './ground.ts';
import type { Floor, Run } from './run.ts';

/** The floor as seen from a point. What was visible before and is not now is remembered. */
export function seenFrom(floor: Floor, eye: Point): Floor {
  const radius = BALANCE.hero.sight;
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
  if (run.hero.still === 0) run.floor = seenFrom(run.floor, run.hero);
  for (const enemy of run.enemies) {
    const { name, trait } = BESTIARY[enemy.kind];
    const inView = sightAt(run.floor, enemy) === VISIBLE;
    if (inView && !enemy.awake) run.events.push(`${name} wakes: ${trait}.`);
    if (!inView && enemy.inView) run.events.push(`${name} slips out of sight.`);
    enemy.inView = inView;
    enemy.awake ||= inView;
  }
}
