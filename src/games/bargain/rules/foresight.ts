import { UNSEEN, WALL } from './ground.ts';
import { draftOf, type Action, type Floor, type Run } from './run.ts';
import { resolve } from './turn.ts';

function knownFloor(floor: Floor, unseen: string): Floor {
  if (!floor.sight.includes(UNSEEN)) return floor;
  const isSeen = (cell: number): boolean => floor.sight[cell] !== UNSEEN;
  return {
    ...floor,
    tiles: floor.tiles
      .split('')
      .map((tile, cell) => (isSeen(cell) ? tile : unseen))
      .join(''),
    patches: floor.patches?.filter(isSeen),
  };
}

/** The run as the screen has shown it: no seed, no hidden enemy, and a guess for unseen ground. */
export function knownOf(run: Run, unseen = WALL): Run {
  const { floor } = run;
  const known = draftOf(run);
  known.seed = '';
  known.ledger = undefined;
  known.floor = knownFloor(floor, unseen);
  known.enemies = known.enemies.filter(({ inView }) => inView);
  known.nextId = known.enemies.reduce((most, { id }) => Math.max(most, id), 0) + 1;
  known.marks = run.marks.map((mark) => ({
    ...mark,
    cells: mark.cells.filter((cell) => floor.sight[cell] !== UNSEEN),
  }));
  known.events = [];
  return known;
}

/** Where a legal action leads in a known run, supposing that every enemy stays in view. */
export function foresee(known: Run, action: Action): Run {
  const next = draftOf(known);
  next.events = [];
  resolve(next, action);
  for (const enemy of next.enemies) enemy.inView = true;
  return next;
}
