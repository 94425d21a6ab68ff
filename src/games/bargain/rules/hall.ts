import { cellAt, type Point, type Size } from '../../../engine/grid.ts';
import { at, range } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { sinOf } from '../deals/ids.ts';
import { LAST_DEPTH } from './balance.ts';
import { GROUND, span, STAIRS, UNSEEN, WALL } from './ground.ts';
import { COMMON_KINDS, ELITES, type Kind } from './kinds.ts';
import { forcedDeals } from './offers.ts';
import type { Generated, Run } from './run.ts';
import type { Additions } from './second-edition.ts';

type Halls = Additions['halls'];

/** The groups that a run may meet. A few kinds are left out of each run, so that runs differ. */
function groupsOf(seed: string, { absent, groups }: Halls): Halls['groups'] {
  const missing: Kind[] = stream(seed, 'bestiary')
    .shuffled(COMMON_KINDS.filter((kind) => kind !== 'rat' && kind !== 'grub'))
    .slice(0, absent);
  return groups.filter(({ kinds }) => kinds.every((kind) => !missing.includes(kind)));
}

/** The ground never touches the edge, so a cell's neighbours are plain sums. */
function isJoined(size: Size, ground: Point[]): boolean {
  const unvisited = new Uint8Array(size.width * size.height);
  for (const point of ground) unvisited[cellAt(size, point)] = 1;
  const reach = (cell: number): number => {
    if (!unvisited[cell]) return 0;
    unvisited[cell] = 0;
    return (
      1 + reach(cell - 1) + reach(cell + 1) + reach(cell - size.width) + reach(cell + size.width)
    );
  };
  return reach(cellAt(size, at(ground, 0))) === ground.length;
}

/** One hall: the hero comes in at one end, and the enemies wait at the other, by the stairs. */
export function generateHall(
  setup: Pick<Run, 'edition' | 'seed'>,
  depth: number,
  halls: Halls,
): Generated {
  const { seed } = setup;
  const rolls = stream(seed, 'hall', depth);
  const { width, height } = halls;
  const size = { width, height };
  const { commons, elites, pillars, patches } = at(halls.floors, depth - 1);
  const mirrored = rolls.chance(0.5);
  const place = (along: number, y: number): Point => ({
    x: mirrored ? width - 1 - along : along,
    y,
  });
  const columns = (from: number, to: number, margin = 0): Point[] =>
    range(to - from + 1).flatMap((i) =>
      range(height - 2 - 2 * margin).map((y) => place(from + i, y + 1 + margin)),
    );

  const start = place(1, rolls.int(2, height - 3));
  const stairs = depth < LAST_DEPTH ? [place(width - 2, rolls.pick([1, height - 2]))] : [];
  const without = (points: Point[], taken: Point[]): Point[] =>
    points.filter(({ x, y }) => !taken.some((other) => other.x === x && other.y === y));
  let plain = without(columns(1, width - 2), stairs);
  /** Takes cells out of the plain ground, so long as what is left of it hangs together. */
  function take(count: number, from: Point[], apart: number): Point[] {
    const taken: Point[] = [];
    for (const point of rolls.shuffled(from)) {
      if (taken.length === count || taken.some((other) => span(other, point) < apart)) continue;
      const rest = without(plain, [point]);
      if (rest.length === plain.length || !isJoined(size, rest)) continue;
      plain = rest;
      taken.push(point);
    }
    return taken;
  }
  const walls = take(pillars, columns(2, width - 4, 1), 2);
  const patched = take(patches, columns(2, width - 4), 1);

  const tiles = range(width * height).map(() => WALL);
  for (const point of without(columns(1, width - 2), walls)) tiles[cellAt(size, point)] = GROUND;
  for (const point of stairs) tiles[cellAt(size, point)] = STAIRS;
  const floor = {
    width,
    height,
    tiles: tiles.join(''),
    sight: UNSEEN.repeat(tiles.length),
    patches: patched.map((point) => cellAt(size, point)),
  };

  const groups = groupsOf(seed, halls).filter(({ from }) => from <= depth);
  // The later groups first, as far as chance allows, so that deep floors are not all rats.
  const drawn = rolls
    .shuffled(groups.flatMap((group) => range(group.from).map(() => group)))
    .flatMap(({ kinds }) => kinds);
  const elite = ELITES[sinOf(at(forcedDeals(setup), depth - 1))];
  const kinds: Kind[] = [
    ...(depth === LAST_DEPTH ? (['lord'] as const) : []),
    ...range(elites).map(() => elite),
    ...range(commons).map((i) => drawn[i] ?? 'rat'),
  ];
  const lairs = rolls.shuffled(
    without(columns(halls.lairsFrom, width - 2), [...stairs, ...walls, ...patched]),
  );
  return { floor, start, sleepers: kinds.map((kind, i) => ({ ...at(lairs, i), kind })) };
}
