import { manhattan, stepped, type Point } from '../../../core/grid.ts';
import { range } from '../../../core/lists.ts';
import { balanceOf } from './balance.ts';
import type { Blow } from './events.ts';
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

export function windUp(run: Run, enemy: Enemy, blow: 'sting' | 'sweep'): void {
  const ahead = range(balanceOf(run).traits.stingLength).map((i) =>
    stepped(enemy, enemy.facing, i + 1),
  );
  const wall = ahead.findIndex((point) => tileAt(run.floor, point) !== GROUND);
  const line = wall < 0 ? ahead : ahead.slice(0, wall);
  mark(run, enemy, blow, balanceOf(run).enemies[enemy.kind].damage, (point) =>
    blow === 'sweep' ? span(point, enemy) === 1 : line.some((spot) => manhattan(spot, point) === 0),
  );
}
