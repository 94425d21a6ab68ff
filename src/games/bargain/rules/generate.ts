import { cellAt, manhattan, neighbours, type Point, type Size } from '../../../engine/grid.ts';
import { at, range } from '../../../engine/lists.ts';
import { stream, type Stream } from '../../../engine/random.ts';
import { balanceOf, LAST_DEPTH, type Balance } from './balance.ts';
import { GROUND, pointsOf, sightAt, span, STAIRS, UNSEEN, WALL } from './ground.ts';
import { generateHall } from './hall.ts';
import type { Kind } from './kinds.ts';
import type { Generated, Run } from './run.ts';
import { seenFrom } from './sight.ts';

/** Rooms in the order of a walk around the floor, and the doorways between them. */
interface Layout {
  rooms: Point[][];
  doors: Point[];
}

type Rooms = Balance['rooms'];

const block = (left: number, top: number, right: number, bottom: number): Point[] =>
  range(bottom - top + 1).flatMap((y) =>
    range(right - left + 1).map((x) => ({ x: left + x, y: top + y })),
  );

/** One wall from top to bottom and one across each half, with four gaps: always a loop. */
function fourRooms(
  { width, height }: Size,
  { leastSide, widestDoor, hallChance }: Rooms,
  rolls: Stream,
): Layout {
  const cut = (side: number): number => rolls.int(leastSide + 1, side - leastSide - 2);
  const [spine, west, east] = [cut(width), cut(height), cut(height)];
  const [right, bottom] = [width - 2, height - 2];
  const gap = (wall: Point[]): Point[] => {
    const size = rolls.int(1, Math.min(widestDoor, wall.length - 1));
    const from = rolls.int(0, wall.length - size);
    return wall.slice(from, from + size);
  };
  const westWall = block(1, west, spine - 1, west);
  const eastWall = block(spine + 1, east, right, east);
  return {
    rooms: [
      block(1, 1, spine - 1, west - 1),
      block(spine + 1, 1, right, east - 1),
      block(spine + 1, east + 1, right, bottom),
      block(1, west + 1, spine - 1, bottom),
    ],
    doors: [
      ...gap(block(spine, 1, spine, Math.min(west, east) - 1)),
      ...gap(block(spine, Math.max(west, east) + 1, spine, bottom)),
      ...gap(westWall),
      ...(rolls.chance(hallChance) ? eastWall : gap(eastWall)),
    ],
  };
}

function turnedRooms({ width, height }: Size, plan: Rooms, rolls: Stream): Layout {
  const [transposed, mirrored] = [rolls.chance(0.5), rolls.chance(0.5)];
  const size = transposed ? { width: height, height: width } : { width, height };
  const turn = ({ x, y }: Point): Point => {
    const across = mirrored ? size.width - 1 - x : x;
    return transposed ? { x: y, y: across } : { x: across, y };
  };
  const { rooms, doors } = fourRooms(size, plan, rolls);
  const first = rolls.int(0, rooms.length - 1);
  return {
    rooms: [...rooms.slice(first), ...rooms.slice(0, first)].map((room) => room.map(turn)),
    doors: doors.map(turn),
  };
}

/** One hall: the hero comes in at the bottom, and the court waits at the top. */
function throneRoom({ width, height }: Size, { leastSide }: Rooms): Layout {
  const [right, bottom] = [width - 2, height - 2];
  return {
    rooms: [block(1, bottom, right, bottom), block(1, 1, right, leastSide)],
    doors: block(1, 1, right, bottom),
  };
}

/** Depends on nothing but the seed and the depth, so every route meets the same floors. */
export function generate(
  { edition, seed }: Pick<Run, 'edition' | 'seed'>,
  depth: number,
): Generated {
  const balance = balanceOf({ edition });
  if (balance.halls) return generateHall({ edition, seed }, depth, balance.halls);
  const rolls = stream(seed, 'floor', depth);
  const { width, height, pillars, packs, roster } = at(balance.floors, depth - 1);
  const size = { width, height };
  const last = depth === LAST_DEPTH;
  const { rooms, doors } = last
    ? throneRoom(size, balance.rooms)
    : turnedRooms(size, balance.rooms, rolls);

  const tiles = range(width * height).map(() => WALL);
  const isOpen = (point: Point): boolean => tiles[cellAt(size, point)] === GROUND;
  const open = [...rooms.flat(), ...doors];
  for (const point of open) tiles[cellAt(size, point)] = GROUND;

  // A pillar with open ground all round it cuts nothing off.
  let raised = 0;
  for (const { x, y } of rolls.shuffled(open)) {
    if (raised === pillars || !block(x - 1, y - 1, x + 1, y + 1).every(isOpen)) continue;
    tiles[cellAt(size, { x, y })] = WALL;
    raised++;
  }

  const start = rolls.pick(at(rooms, 0).filter(isOpen));
  if (!last) {
    const onEdge = ({ x, y }: Point): boolean => x % (width - 1) === 0 || y % (height - 1) === 0;
    const edges = at(rooms, 2).flatMap((point) => neighbours(size, point).filter(onEdge));
    tiles[cellAt(size, rolls.pick(edges))] = STAIRS;
  }
  const floor = { width, height, tiles: tiles.join(''), sight: UNSEEN.repeat(tiles.length) };

  const opening = seenFrom(floor, start, balance.hero.sight);
  const isLair = (point: Point): boolean =>
    isOpen(point) &&
    manhattan(point, start) > balance.rooms.clearAroundStart &&
    sightAt(opening, point) === UNSEEN;
  // Dealt like cards, so that no floor is all of one kind.
  const kinds = packs.flatMap(() => rolls.shuffled<Kind>([...roster, ...roster]));
  const sleepers: Generated['sleepers'] = [];
  rolls.shuffled(packs).forEach((count, i) => {
    const heart = rolls.pick(at(rooms, i + 1));
    const lairs = rolls
      .shuffled(pointsOf(floor))
      .filter((point) => isLair(point) && sleepers.every((other) => manhattan(other, point) > 0))
      .sort((a, b) => span(a, heart) - span(b, heart));
    const pack: Kind[] = [...(last ? ['lord' as const] : []), ...kinds.splice(0, count)];
    sleepers.push(...pack.map((kind, j) => ({ ...at(lairs, j), kind })));
  });
  return { floor, start, sleepers };
}
