import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { spawn } from '../../../src/games/bargain/rules/ground.ts';
import { SIMULATION } from '../../../src/games/bargain/simulation/index.ts';
import { EDITIONS, statesOf, Table } from './dungeon.ts';

describe.each(EDITIONS)('edition %i', (edition) => {
  const report = (player, games) =>
    SIMULATION.report(
      range(games).map((i) =>
        SIMULATION.trial(player, { edition, seed: `sim ${i + 1}`, options: {} }),
      ),
    );

  test('what a player is given does not change with anything the screen hides', () => {
    const states = statesOf('naive', 'blind', edition).filter(({ floor }) =>
      floor.sight.includes('?'),
    );
    expect(states.length).toBeGreaterThan(20);
    for (const run of states) {
      const { sight } = run.floor;
      const other = structuredClone(run);
      other.seed = 'another seed';
      other.floor.tiles = run.floor.tiles.replace(/[#.]/g, (tile, cell) =>
        sight[cell] === '?' ? '.' : tile,
      );
      other.enemies = other.enemies.filter(({ inView }) => inView);
      spawn(other, 'vampire', { x: 0, y: 0 });
      expect(knownOf(other)).toEqual(knownOf(run));
    }
  });

  test('all that a player is given is on the screen', () => {
    for (const run of statesOf('naive', 'blind', edition).filter(
      ({ fate }) => fate === 'playing',
    )) {
      const text = new Table(run).looked;
      const { enemies } = knownOf(run);
      expect(text.match(/^\d+\. .+ health, \d+ tiles? (up|down|left|right)/gmu) ?? []).toHaveLength(
        enemies.length,
      );
    }
  });

  test('careful beats naive, random never wins, and the report adds up', () => {
    const [random, naive, careful] = ['random', 'naive', 'careful'].map((player) =>
      report(player, 5),
    );
    expect(random.figures).toMatchObject({ games: 5, wins: 0, medianPresses: null });
    expect(careful.figures.wins).toBeGreaterThan(naive.figures.wins);
    for (const { figures, text } of [naive, careful]) {
      expect(figures.wins + sum(figures.floors.map(({ deaths }) => deaths))).toBe(5);
      expect(sum(figures.forcedDeals.map(({ games }) => games))).toBe(35);
      expect(text).toMatch(new RegExp(`^Wins +${figures.wins} +${figures.wins * 20}%$`, 'm'));
    }
  });
});
