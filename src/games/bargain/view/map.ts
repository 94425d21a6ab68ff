import { manhattan, type Point } from '../../../core/grid.ts';
import { range } from '../../../core/lists.ts';
import { stairsBarredBy } from '../rules/actions.ts';
import type { Kind } from '../rules/bestiary.ts';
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
import { inFight, type Run } from '../rules/run.ts';

const WINDOW = 9;

export const TILES = {
  hero: '🙂',
  heroInDanger: '😱',
  grave: '🪦',
  wall: '🟫',
  visible: '◽',
  remembered: '🔹',
  unseen: '⬛',
  marked: '🔥',
  stairs: '🪜',
  locked: '🔒',
};

export const BEASTS: Record<Kind, string> = {
  rat: '🐀',
  ogre: '👹',
  hound: '🐺',
  scorpion: '🦂',
  ooze: '🦠',
  grub: '🐛',
  lantern: '🎃',
  crab: '🦀',
  wraith: '🧞',
  vampire: '🧛',
  reaper: '💀',
  lord: '👿',
};

function heroTile(run: Run): string {
  if (run.fate === 'death') return TILES.grave;
  return run.fate === 'playing' && isMarked(run, run.hero) ? TILES.heroInDanger : TILES.hero;
}

function tileOf(run: Run, point: Point): string {
  if (manhattan(point, run.hero) === 0) return heroTile(run);
  const sight = sightAt(run.floor, point);
  if (sight === UNSEEN) return TILES.unseen;
  const enemy = enemyAt(run, point);
  if (enemy?.inView) return BEASTS[enemy.kind];
  const tile = tileAt(run.floor, point);
  if (tile === WALL) return TILES.wall;
  if (tile === STAIRS) return inFight(run) || stairsBarredBy(run) ? TILES.locked : TILES.stairs;
  if (isMarked(run, point)) return TILES.marked;
  return sight === VISIBLE ? TILES.visible : TILES.remembered;
}

/** Follows the hero as far as the floor's edge, and so always holds everything in sight. */
export function mapOf(run: Run): string {
  const corner = (centre: number, side: number): number =>
    Math.max(0, Math.min(side - WINDOW, centre - (WINDOW - 1) / 2));
  const left = corner(run.hero.x, run.floor.width);
  const top = corner(run.hero.y, run.floor.height);
  return range(WINDOW)
    .map((y) =>
      range(WINDOW)
        .map((x) => tileOf(run, { x: left + x, y: top + y }))
        .join(''),
    )
    .join('\n');
}
