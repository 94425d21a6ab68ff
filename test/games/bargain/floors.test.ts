import { expect, test } from 'vitest';
import { cellAt, manhattan, neighbours } from '../../../src/engine/grid.ts';
import { range, sum } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { generate } from '../../../src/games/bargain/rules/generate.ts';
import { pointsOf, sightAt, tileAt } from '../../../src/games/bargain/rules/ground.ts';
import { seenFrom } from '../../../src/games/bargain/rules/sight.ts';
import { careful } from '../../../src/games/bargain/simulation/careful.ts';
import { naive } from '../../../src/games/bargain/simulation/players.ts';
import { BALANCE, first, statesOf, Table } from './dungeon.ts';

const SEEDS = range(100).map((i) => `floor ${i}`);

/** The cells joined to a point through tiles of one sort. */
function flood(floor, from, passes) {
  const found = new Map([[cellAt(floor, from), from]]);
  for (const point of found.values()) {
    for (const next of neighbours(floor, point)) {
      if (passes(tileAt(floor, next)) && !found.has(cellAt(floor, next)))
        found.set(cellAt(floor, next), next);
    }
  }
  return found;
}

test.each(range(7).map((i) => i + 1))('floor %i keeps its invariants', (depth) => {
  const { width, height, packs, roster } = BALANCE.floors[depth - 1];
  const last = depth === 7;
  const layouts = new Set();
  for (const seed of SEEDS) {
    const { floor, start, sleepers } = generate(first(seed), depth);
    const tiled = (tile) => pointsOf(floor).filter((point) => tileAt(floor, point) === tile);
    const ground = flood(floor, start, (tile) => tile === '.');
    const opening = seenFrom(floor, start, BALANCE.hero.sight);
    layouts.add(floor.tiles);
    expect({
      seed,
      size: [floor.width, floor.height, floor.tiles.length],
      connected: ground.size === tiled('.').length,
      walledIn: tiled('.').every((point) => neighbours(floor, point).length === 4),
      // Rock that does not touch the outer wall can be walked around.
      loops:
        flood(floor, { x: 0, y: 0 }, (tile) => tile !== '.').size < width * height - ground.size,
      stairs: tiled('>').map((stairs) =>
        neighbours(floor, stairs).some((point) => ground.has(cellAt(floor, point))),
      ),
      lords: sleepers.filter(({ kind }) => kind === 'lord').length,
      others: sleepers.filter(({ kind }) => roster.includes(kind)).length,
      apart: new Set([start, ...sleepers].map((point) => cellAt(floor, point))).size - 1,
      fairStart: sleepers.every(
        (point) =>
          tileAt(floor, point) === '.' &&
          sightAt(opening, point) === '?' &&
          manhattan(point, start) > 3,
      ),
    }).toEqual({
      seed,
      size: [width, height, width * height],
      connected: true,
      walledIn: true,
      loops: true,
      stairs: last ? [] : [true],
      lords: last ? 1 : 0,
      others: sum(packs),
      apart: sleepers.length,
      fairStart: true,
    });
  }
  expect(layouts.size).toBeGreaterThan(0.9 * SEEDS.length);
});

test('two different routes through one seed meet the same floor 3', () => {
  const arrive = (player, answer) => {
    const table = new Table(startRun(first('two routes')));
    while (table.run.depth < 3) {
      const { run, moves } = table;
      table.play(run.offer ? moves.at(answer) : player(knownOf(run), moves));
    }
    return table.run;
  };
  const [a, b] = [arrive(naive(stream('a')), 0), arrive(careful(stream('b')), -1)];
  const dealt = ({ floor, hero, enemies, offer }) => ({
    floor,
    at: [hero.x, hero.y],
    enemies,
    offer,
  });
  expect(a.turn).not.toBe(b.turn);
  expect(a.signed.map(({ id }) => id)).not.toEqual(b.signed.map(({ id }) => id));
  expect(dealt(a)).toEqual(dealt(b));
});

test('through whole runs nobody shares a tile, and only the ghostly stand in walls', () => {
  for (const run of ['smoke 1', 'smoke 2', 'smoke 3'].flatMap((seed) => [
    ...statesOf('naive', seed),
    ...statesOf('random', seed),
    ...statesOf('naive', seed, 2),
    ...statesOf('random', seed, 2),
  ])) {
    const bodies = [run.hero, ...run.enemies];
    const solid = bodies.filter(({ kind }) => kind !== 'wraith' && kind !== 'lord');
    expect(new Set(bodies.map((body) => cellAt(run.floor, body))).size).toBe(bodies.length);
    expect(solid.every((body) => tileAt(run.floor, body) === '.')).toBe(true);
  }
});
