import { manhattan, type Point } from '../../../engine/grid.ts';
import { range } from '../../../engine/lists.ts';
import { drawGrid, type Tile, type Tileset } from '../../../engine/tiles.ts';
import { stairsBarredBy } from '../rules/actions.ts';
import { balanceOf } from '../rules/balance.ts';
import {
  enemyAt,
  isMarked,
  sightAt,
  STAIRS,
  tileAt,
  UNSEEN,
  VISIBLE,
  WALL,
} from '../rules/ground.ts';
import { inFight, type Enemy, type Run } from '../rules/run.ts';
import { patchAt } from '../rules/terrain.ts';
import { enemyTile, groundTile, heroTile, PLAIN, wallTile } from './tiles.ts';

const WINDOW = 9;

export function figureOf(run: Run, enemy: Enemy): Tile {
  const share = enemy.health / balanceOf(run).enemies[enemy.kind].health;
  return enemyTile(enemy.kind, {
    pips: share >= 1 ? 3 : share > 1 / 2 ? 2 : 1,
    winding: run.marks.some(({ owner }) => owner === enemy.id),
    onPatch: patchAt(run, enemy) !== undefined,
    marked: isMarked(run, enemy),
  });
}

function tileOf(run: Run, point: Point): Tile {
  const patch = patchAt(run, point);
  if (manhattan(point, run.hero) === 0) {
    if (run.fate === 'death') return PLAIN.grave;
    return heroTile(patch !== undefined, run.fate === 'playing' && isMarked(run, point));
  }
  const sight = sightAt(run.floor, point);
  if (sight === UNSEEN) return PLAIN.unseen;
  const enemy = enemyAt(run, point);
  if (enemy?.inView) return figureOf(run, enemy);
  const tile = tileAt(run.floor, point);
  if (tile === WALL) return wallTile(run.sin);
  if (tile === STAIRS) return inFight(run) || stairsBarredBy(run) ? PLAIN.locked : PLAIN.stairs;
  const marked = isMarked(run, point);
  return marked || patch || sight === VISIBLE ? groundTile(patch, marked) : PLAIN.remembered;
}

/** A hall whole, without its outer wall. Of a larger floor, a window that holds everything in sight. */
export function mapOf(run: Run, tileset: Tileset): string {
  const span = (centre: number, side: number): number[] => {
    if (balanceOf(run).halls) return range(side - 2).map((i) => i + 1);
    const first = Math.max(0, Math.min(side - WINDOW, centre - (WINDOW - 1) / 2));
    return range(WINDOW).map((i) => first + i);
  };
  const columns = span(run.hero.x, run.floor.width);
  return drawGrid(
    tileset,
    span(run.hero.y, run.floor.height).map((y) => columns.map((x) => tileOf(run, { x, y }))),
  );
}
