import { describe, expect, test } from 'vitest';
import { newEnemy } from '../../../src/games/bargain/rules/ground.ts';
import { dungeon, seeded, statesOf, Table } from './dungeon.ts';

const lossOver = (table, move) => table.hero.health - table.play(move).hero.health;

describe('Trade', () => {
  test('q26: an enemy out of sight may cut it short of the kill that heals, and the board says so', () => {
    const table = seeded('q26', 'sign', 'move n', 'move n', 'move w', 'attack n');
    expect(table.button('trade').label).toBe('Trade (−2 health, maybe more)');
    expect(table.text).toContain('If it is cut short, it could cost you 3 health.');
    expect(table.text).toContain('Something out of sight could change the outcome');
    expect(lossOver(table, 'trade')).toBe(3);
    expect(table.text).toContain('You stopped early because of an enemy coming into view.');
  });

  test('q6: a stop that can be foreseen is told beforehand, and no kill is promised', () => {
    const table = seeded('q6', 'sign', 'move e', 'move e');
    expect(table.button('trade').label).toBe('Trade (−3 health)');
    expect(table.text).toContain(
      'It costs you 3 health, to the Hog. It will stop early because of an enemy slipping out of sight.',
    );
    expect(lossOver(table, 'trade')).toBe(3);
    expect(table.text).toContain('You stopped early because of an enemy slipping out of sight.');
  });
});

test('moves with one outcome share a sentence, and harmless ones have none', () => {
  const { text } = dungeon('##### #...# #.@.# #..r# #####');
  expect(text).toContain(
    '- Stepping down or right costs you 1 health, to the Rat.\n- No other button costs health.\n\n',
  );
  expect(text).not.toMatch(/left|waiting/i);
});

test('a blow that Tomorrow puts off is neither safe nor healing', () => {
  const table = dungeon('##### #.@v# #####', { health: 1, deals: ['tomorrow'] });
  expect(table.text).toContain(
    'Waiting would kill you, but your Tomorrow deal would save you, and be spent.',
  );
  expect(table.button('wait').style).toBe('danger');
});

test('a lunge that kills is told as a kill', () => {
  expect(dungeon('###### #@.r.# ######', { deals: ['headlong'] }).text).toContain(
    'Stepping right becomes a lunge that slays the Rat and costs you no health.',
  );
});

test('Explore is not green while hunger may bite on the way', () => {
  const picture = '############ #@.........# ############';
  expect(dungeon(picture).button('explore')).toMatchObject({ label: 'Explore', style: 'success' });
  const hungry = dungeon(picture, { deals: ['devour'] });
  expect(hungry.button('explore').label).toBe('Explore (may cost health)');
  expect(hungry.button('explore').style).toBeUndefined();
  expect(hungry.text).toContain('Your Devour deal may take health on the way.');
  expect(hungry.text).toMatch(
    /Your Devour deal: .*You lose 1 health every \d+ turns without a kill/,
  );
});

test('the board does not change with where hidden enemies are, or with unseen ground', () => {
  const states = ['blind 1', 'blind 2']
    .flatMap((seed) => statesOf('naive', seed, 2))
    .filter((run) => run.fate === 'playing' && !run.offer && run.enemies.some((it) => !it.inView));
  expect(states.length).toBeGreaterThan(30);
  for (const run of states) {
    const other = structuredClone(run);
    const { sight, tiles, patches } = run.floor;
    other.floor.tiles = tiles.replace(/\./g, (tile, cell) => (sight[cell] === '?' ? '#' : tile));
    other.floor.patches = patches.filter((cell) => sight[cell] !== '?');
    other.enemies = run.enemies.map((enemy) =>
      enemy.inView ? enemy : { ...newEnemy(other, 'ogre', { x: 0, y: 0 }), awake: enemy.awake },
    );
    expect(new Table(other).view()).toEqual(new Table(run).view());
  }
});
