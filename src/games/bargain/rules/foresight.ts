import { UNSEEN, WALL } from './ground.ts';
import { draftOf, type Action, type Floor, type Run } from './run.ts';
import { resolve } from './turn.ts';

/** A floor is replaced whenever it changes, and one board looks ahead on it many times. */
const guessed = new WeakMap<Floor, Record<string, Floor>>();

function knownFloor(floor: Floor, unseen: string): Floor {
  let tiles = '';
  for (let cell = 0; cell < floor.tiles.length; cell++)
    tiles += floor.sight[cell] === UNSEEN ? unseen : floor.tiles.charAt(cell);
  return {
    ...floor,
    tiles,
    ...(floor.patches && { patches: floor.patches.filter((cell) => floor.sight[cell] !== UNSEEN) }),
  };
}

/** The run as the screen has shown it: no seed, no hidden enemy, and a guess for unseen ground. */
export function knownOf(run: Run, unseen = WALL): Run {
  const { floor } = run;
  const guesses = guessed.get(floor) ?? {};
  guessed.set(floor, guesses);
  const enemies = run.enemies.filter(({ inView }) => inView);
  return {
    ...run,
    seed: '',
    floor: (guesses[unseen] ??= knownFloor(floor, unseen)),
    enemies,
    nextId: Math.max(0, ...enemies.map(({ id }) => id)) + 1,
    marks: run.marks.map((mark) => ({
      ...mark,
      cells: mark.cells.filter((cell) => floor.sight[cell] !== UNSEEN),
    })),
    events: [],
  };
}

/** Where a legal action leads in a known run, supposing that every enemy stays in view. */
export function foresee(known: Run, action: Action): Run {
  const next = draftOf(known);
  next.events = [];
  resolve(next, action);
  for (const enemy of next.enemies) enemy.inView = true;
  return next;
}
