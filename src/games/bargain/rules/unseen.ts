import { manhattan, pointOf } from '../../../engine/grid.ts';
import { eventsOf } from './events.ts';
import { knownOf } from './foresight.ts';
import { GROUND, newEnemy, sightAt, span, UNSEEN, VISIBLE } from './ground.ts';
import { isGreatBlow } from './lord.ts';
import { isHunted, type Enemy, type Floor, type Mark, type Run } from './run.ts';
import { termsOf } from './terms.ts';
import { hasHarmfulTerrain } from './terrain.ts';

/** All that the screen has told of a run. A forecast reads nothing else, so it gives nothing away. */
export interface Shown {
  known: Run;
  /** An enemy that has woken is out of sight. */
  hunted: boolean;
}

/** Stands for the owner of a mark who is out of sight. No enemy has this id. */
const HIDDEN_OWNER = 0;

export function shownOf(run: Run): Shown {
  const known = knownOf(run);
  known.marks = known.marks.map((mark) =>
    mark.owner === null || known.enemies.some(({ id }) => id === mark.owner)
      ? mark
      : { ...mark, owner: HIDDEN_OWNER },
  );
  return { known, hunted: isHunted(run) };
}

/** Leaves out the outer wall. */
function innerCells({ width, height }: Floor, wanted: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++)
      if (wanted(cell)) cells.push(cell);
  }
  return cells;
}

export const unseenCells = ({ floor }: Run): number[] =>
  innerCells(floor, (cell) => floor.sight[cell] === UNSEEN);

/** The Sin Lord marks all over the hall. Other blows go on only from where they are seen. */
function mayCover({ floor }: Run, { blow, cells }: Mark, cell: number): boolean {
  const touches = (seen: number): boolean => span(pointOf(floor, seen), pointOf(floor, cell)) === 1;
  return isGreatBlow(blow) || cells.length === 0 || cells.some(touches);
}

/** Unseen cells are ground, and marked wherever they may be. */
function withOpenGround(known: Run, unseen: number[]): Run {
  const marks = known.marks.map((mark) => ({
    ...mark,
    cells: [...mark.cells, ...unseen.filter((cell) => mayCover(known, mark, cell))],
  }));
  return { ...knownOf(known, GROUND), marks };
}

function withTerrain(open: Run, cells: number[]): Run {
  return { ...open, floor: { ...open.floor, patches: [...(open.floor.patches ?? []), ...cells] } };
}

/** They act first, and the nearest of them first, so that they get in the way if they can. */
function withEnemies(open: Run, cells: number[], state: Partial<Enemy>): Run {
  const run = { ...open };
  const hidden = cells
    .map((cell) => pointOf(run.floor, cell))
    .sort((a, b) => manhattan(a, run.hero) - manhattan(b, run.hero))
    .map((point) => Object.assign(newEnemy(run, 'rat', point), state));
  return { ...run, enemies: [...hidden, ...run.enemies] };
}

/** Frail ones die and so set off deals. Tough ones get in the way, one step from hiding or two. */
const HUNTERS: Partial<Enemy>[] = [
  { awake: true, health: 1 },
  { awake: true, health: Infinity },
  { awake: true, health: Infinity, kind: 'hound' },
];

/** A forecast takes unseen ground for wall. These are the other extremes that the screen allows. */
export function guessesAt({ known, hunted }: Shown): Run[] {
  const unseen = unseenCells(known);
  if (unseen.length === 0 && !hunted) return [];
  const open = withOpenGround(known, unseen);
  const { sight, tiles, patches } = open.floor;
  // An enemy that is asleep is on ground that has never been seen.
  const hiding = hunted
    ? innerCells(open.floor, (cell) => sight[cell] !== VISIBLE && tiles[cell] === GROUND)
    : unseen;
  return [
    ...(unseen.length > 0 ? [open] : []),
    ...(unseen.length > 0 && patches ? [withTerrain(open, unseen)] : []),
    withEnemies(open, hiding, { health: 1 }),
    ...(hunted ? HUNTERS : []).map((state) => withEnemies(open, hiding, state)),
  ];
}

/** Whether terrain could kill an enemy that is out of sight, and so set off a deal. */
export const mayKillUnseen = (known: Run): boolean =>
  hasHarmfulTerrain(known) && termsOf(known, ({ on }) => on?.kill).length > 0;

/** Whether an enemy that is now in view has gone out of sight by then. */
export function hasSlipped({ enemies, floor }: Run, after: Run): boolean {
  const strays = after.enemies.filter((enemy) => sightAt(floor, enemy) === UNSEEN);
  return (
    eventsOf(after, 'slips').length > 0 ||
    strays.some((stray) => enemies.some(({ id }) => id === stray.id))
  );
}
