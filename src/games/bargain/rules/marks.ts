import { manhattan, stepped, type Point } from '../../../engine/grid.ts';
import { range } from '../../../engine/lists.ts';
import { balanceOf } from './balance.ts';
import type { Blow, WindUp } from './events.ts';
import { GROUND, groundCells, span, tileAt } from './ground.ts';
import type { Enemy, Run } from './run.ts';

export function mark(
  run: Run,
  by: Enemy,
  blow: Blow,
  damage: number,
  covers: (point: Point) => boolean,
): void {
  const owner = by.health > 0 ? by.id : null;
  run.marks = [
    ...run.marks,
    { cells: groundCells(run.floor, covers), damage, blow, owner, due: false },
  ];
  run.events.push({ type: 'coming', cause: blow });
}

export function markBurst(run: Run, dead: Enemy): void {
  mark(run, dead, 'burst', balanceOf(run).traits.burst, (point) => span(point, dead) <= 1);
}

export function windUp(run: Run, enemy: Enemy, blow: WindUp): void {
  const { traits, enemies } = balanceOf(run);
  const length = { sting: traits.stingLength, fang: 2, charge: run.floor.width, sweep: 0, song: 0 }[
    blow
  ];
  const ahead = range(length).map((i) => stepped(enemy, enemy.facing, i + 1));
  const wall = ahead.findIndex((point) => tileAt(run.floor, point) !== GROUND);
  const line = wall < 0 ? ahead : ahead.slice(0, wall);
  mark(run, enemy, blow, enemies[enemy.kind].damage, (point) => {
    if (blow === 'sweep') return span(point, enemy) === 1;
    // The hero's tile and its four corners, where enemies that come to flank stand.
    if (blow === 'song') return span(point, run.hero) <= 1 && manhattan(point, run.hero) !== 1;
    return line.some((spot) => manhattan(spot, point) === 0);
  });
}
