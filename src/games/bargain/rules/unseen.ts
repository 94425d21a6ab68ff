import { pointOf } from '../../../engine/grid.ts';
import { range } from '../../../engine/lists.ts';
import { knownOf } from './foresight.ts';
import { GROUND, newEnemy, UNSEEN, VISIBLE } from './ground.ts';
import { isHunted, type Enemy, type Floor, type Run } from './run.ts';
import { termsOf } from './terms.ts';
import { hasHarmfulTerrain } from './terrain.ts';

// What may lie out of sight. Nothing here reads where a hidden enemy is, or what unseen ground
// holds, so a warning that a forecast is unsure gives nothing away.

function innerCells({ width, height }: Floor): number[] {
  return range(height - 2).flatMap((y) => range(width - 2).map((x) => (y + 1) * width + x + 1));
}

export const unseenCells = ({ floor }: Run): number[] =>
  innerCells(floor).filter((cell) => floor.sight[cell] === UNSEEN);

/** Where a hidden enemy could be. One that is asleep is on ground that has never been seen. */
function hidingPlaces(run: Run): number[] {
  const { sight, tiles } = run.floor;
  if (!isHunted(run)) return unseenCells(run);
  return innerCells(run.floor).filter(
    (cell) => sight[cell] === UNSEEN || (sight[cell] !== VISIBLE && tiles[cell] === GROUND),
  );
}

/** Where a marked blow falls follows from who marked it, so it is known even on unseen ground. */
const withOpenGround = (run: Run): Run => ({ ...knownOf(run, GROUND), marks: run.marks });

function withTerrain(open: Run, cells: number[]): Run {
  return { ...open, floor: { ...open.floor, patches: [...(open.floor.patches ?? []), ...cells] } };
}

/** They act before the enemies in view, so that they get in their way if they can. */
function withEnemies(open: Run, cells: number[], state: Partial<Enemy>): Run {
  const run = { ...open };
  const hidden = cells.map((cell) => ({
    ...newEnemy(run, 'rat', pointOf(run.floor, cell)),
    ...state,
  }));
  return { ...run, enemies: [...hidden, ...run.enemies] };
}

/** Frail ones die and so set off deals. Tough ones get in the way, one step from hiding or two. */
const HUNTERS: Partial<Enemy>[] = [
  { awake: true, health: 1 },
  { awake: true, health: Infinity },
  { awake: true, health: Infinity, kind: 'hound' },
];

/** A forecast takes unseen ground for wall. These are the other extremes that the screen allows. */
export function guessesAt(run: Run): Run[] {
  const [unseen, hiding] = [unseenCells(run), hidingPlaces(run)];
  if (hiding.length === 0) return [];
  const open = withOpenGround(run);
  return [
    ...(unseen.length > 0 ? [open] : []),
    ...(unseen.length > 0 && run.floor.patches ? [withTerrain(open, unseen)] : []),
    withEnemies(open, hiding, { health: 1 }),
    ...(isHunted(run) ? HUNTERS : []).map((state) => withEnemies(open, hiding, state)),
  ];
}

/** Whether terrain could kill a hidden enemy on any turn, and so set off a deal. */
export const mayKillUnseen = (run: Run): boolean =>
  isHunted(run) && hasHarmfulTerrain(run) && termsOf(run, ({ on }) => on?.kill).length > 0;
