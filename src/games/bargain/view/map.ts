import { manhattan, type Point, type Size } from '../../../engine/grid.ts';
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
import { enemyTile, groundTile, heroTile, PLAIN, STRIKER, wallTile } from './tiles.ts';

const WINDOW = 9;

/** The ids of the enemies that can strike this turn. */
type Strikers = Pick<Set<number>, 'has'>;

function figureOf(run: Run, enemy: Enemy, strikes: boolean): Tile {
  const share = enemy.health / balanceOf(run).enemies[enemy.kind].health;
  return enemyTile(enemy.kind, {
    pips: share >= 1 ? 3 : share > 1 / 2 ? 2 : 1,
    strikes,
    onPatch: patchAt(run, enemy) !== undefined,
    marked: isMarked(run, enemy),
  });
}

export function heroTileOf(run: Run): Tile {
  if (run.fate === 'death') return PLAIN.grave;
  const onPatch = patchAt(run, run.hero) !== undefined;
  return heroTile(onPatch, run.fate === 'playing' && isMarked(run, run.hero));
}

function tileOf(run: Run, point: Point, strikers: Strikers, layered: boolean): Tile {
  if (manhattan(point, run.hero) === 0) return heroTileOf(run);
  const sight = sightAt(run.floor, point);
  if (sight === UNSEEN) return PLAIN.unseen;
  const enemy = enemyAt(run, point);
  if (enemy?.inView) {
    const strikes = strikers.has(enemy.id);
    return strikes && !layered ? STRIKER : figureOf(run, enemy, strikes);
  }
  const tile = tileAt(run.floor, point);
  if (tile === WALL) return wallTile(run.sin);
  if (tile === STAIRS) return inFight(run) || stairsBarredBy(run) ? PLAIN.locked : PLAIN.stairs;
  const [patch, marked] = [patchAt(run, point), isMarked(run, point)];
  return marked || patch || sight === VISIBLE ? groundTile(patch, marked) : PLAIN.remembered;
}

/** A hall whole, without its outer wall. Of a larger floor, a part that holds everything in sight. */
export function windowOf(run: Run): Size & { left: number; top: number } {
  const { hero, floor } = run;
  if (balanceOf(run).halls)
    return { left: 1, top: 1, width: floor.width - 2, height: floor.height - 2 };
  const first = (centre: number, side: number): number =>
    Math.max(0, Math.min(side - WINDOW, centre - (WINDOW - 1) / 2));
  const [left, top] = [first(hero.x, floor.width), first(hero.y, floor.height)];
  return { left, top, width: WINDOW, height: WINDOW };
}

export function tilesOf(run: Run, strikers: Strikers, layered = true): Tile[][] {
  const { left, top, width, height } = windowOf(run);
  return range(height).map((y) =>
    range(width).map((x) => tileOf(run, { x: left + x, y: top + y }, strikers, layered)),
  );
}

export const mapOf = (run: Run, tileset: Tileset, strikers: Strikers): string =>
  drawGrid(tileset, tilesOf(run, strikers, tileset.layered));
