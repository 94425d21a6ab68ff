import { kept, latest, memoize } from '../../../engine/memoize.ts';
import { bytesOf, GROUND, UNSEEN, WALL } from './ground.ts';
import { copyOfFloor, copyOfMark, draftOf, type Action, type Floor, type Run } from './run.ts';
import { resolve } from './turn.ts';

function knownFloor(floor: Floor, unseen: string): Floor {
  const { sight, patches } = floor;
  if (!sight.includes(UNSEEN)) return floor;
  const tiles = bytesOf(floor.tiles);
  for (let cell = 0; cell < tiles.length; cell++)
    if (sight[cell] === UNSEEN) tiles[cell] = unseen.charCodeAt(0);
  const known = copyOfFloor(floor);
  known.tiles = tiles.toString('latin1');
  if (patches) known.patches = patches.filter((cell) => sight[cell] !== UNSEEN);
  return known;
}

/** A floor is replaced whenever it changes, and one board looks ahead on it many times. */
const guessAt = latest((floor: Floor) => memoize((unseen: string) => knownFloor(floor, unseen)));

/** The run as the screen has shown it: no seed, no hidden enemy, and a guess for unseen ground. */
export function knownOf(run: Run, unseen = WALL): Run {
  const { floor } = run;
  const known = draftOf(run);
  known.seed = '';
  known.floor = guessAt(floor)(unseen);
  known.enemies = known.enemies.filter(({ inView }) => inView);
  known.nextId = known.enemies.reduce((most, { id }) => Math.max(most, id), 0) + 1;
  known.marks = run.marks.map(copyOfMark);
  for (const mark of known.marks)
    mark.cells = mark.cells.filter((cell) => floor.sight[cell] !== UNSEEN);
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

/** A known run and where its actions lead. A board's forecasts and plans share most of their steps. */
export class Prospect {
  #after?: Map<Action, Prospect>;

  constructor(readonly known: Run) {}

  after(action: Action): Prospect {
    this.#after ??= new Map();
    return kept(this.#after, action, Infinity, () => new Prospect(foresee(this.known, action)));
  }
}

/** With unseen ground taken for wall, and for open ground. They are one if none is unseen. */
export interface Guesses {
  walled: Prospect;
  open: Prospect;
}

export function guessesAt(run: Run): Guesses {
  const walled = new Prospect(knownOf(run, WALL));
  const open = run.floor.sight.includes(UNSEEN) ? new Prospect(knownOf(run, GROUND)) : walled;
  return { walled, open };
}
