import { describe, expect, test } from 'vitest';
import { pointOf } from '../../../src/engine/grid.ts';
import { stream } from '../../../src/engine/random.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { groundCells, newEnemy } from '../../../src/games/bargain/rules/ground.ts';
import { COMMON_KINDS } from '../../../src/games/bargain/rules/kinds.ts';
import { isHunted } from '../../../src/games/bargain/rules/run.ts';
import { unseenCells } from '../../../src/games/bargain/rules/unseen.ts';
import { dungeon, seeded, statesOf, Table, viewing } from './dungeon.ts';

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
      'Trade attacks the Hog turn after turn, to slay it. It costs you 3 health, to the Hog. It will stop early, when an enemy slips out of sight.',
    );
    expect(lossOver(table, 'trade')).toBe(3);
    expect(table.text).toContain('You stopped early because of an enemy slipping out of sight.');
  });
});

test('moves with one outcome share a sentence, and harmless ones have none', () => {
  const { text } = dungeon('##### #...# #.@.# #..r# #####');
  expect(text).toContain(
    '- Stepping down or right costs you 1 health, to the Rat.\n- No other action costs health.\n\n',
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

test('healing from more deaths than the blow itself causes says how many', () => {
  const { text } = dungeon('##### #@rr# #####', {
    sin: 'envy',
    deals: ['red-mist', 'devour', 'spite'],
  });
  expect(text).toContain(
    'slays the Rat and gains you 1 health, from your Devour deal, as 2 enemies die.',
  );
});

test('a lunge that kills is told as a kill', () => {
  expect(dungeon('###### #@.r.# ######', { deals: ['headlong'] }).text).toContain(
    'Stepping right moves you and strikes ahead too, which slays the Rat and costs you no health.',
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

describe('two runs that differ only out of sight', () => {
  const screensOf = (run) => [
    new Table(run).view(),
    bargain.view.ephemeralPage(run, 'look', viewing()),
    bargain.view.form(run, viewing()),
  ];

  /** Deals afresh the unseen ground, its terrain and marks, and every hidden enemy but the Lord. */
  function redealt(run, rolls) {
    const other = structuredClone(run);
    const { floor } = other;
    const isSeen = (cell) => floor.sight[cell] !== '?';
    for (const cell of unseenCells(run).filter((it) => floor.tiles[it] !== '>'))
      floor.tiles = [...floor.tiles].with(cell, rolls.chance(0.2) ? '#' : '.').join('');
    const ground = groundCells(floor, () => true);
    const some = (cells) => cells.filter(() => rolls.chance(0.5));
    const mixed = (cells) => [...cells.filter(isSeen), ...some(ground.filter((it) => !isSeen(it)))];
    floor.patches = mixed(floor.patches);
    for (const mark of other.marks) mark.cells = mixed(mark.cells);
    const lairs = ground.filter((cell) => floor.sight[cell] !== '*');
    const kept = other.enemies.filter(({ inView, kind }) => inView || kind === 'lord');
    const hidden = rolls
      .shuffled(lairs)
      .slice(0, rolls.int(1, 6))
      .map((cell) => ({
        ...newEnemy(other, rolls.pick(COMMON_KINDS), pointOf(floor, cell)),
        awake: isHunted(run),
        health: rolls.int(1, 3),
      }));
    return { ...other, seed: 'another', enemies: [...hidden, ...kept] };
  }

  test('give the same screens, with the same warnings', () => {
    const rolls = stream('blind', 'hidden');
    const states = ['blind 1', 'blind 2']
      .flatMap((seed) => statesOf('naive', seed, 2))
      .filter((run) => run.fate === 'playing' && run.enemies.some((it) => !it.inView));
    expect(states.length).toBeGreaterThan(30);
    // The first screen names the deals to come, which follow from the seed.
    for (const run of states.filter(({ signed }) => signed.length > 0))
      expect(screensOf(redealt(run, rolls))).toEqual(screensOf(run));
  });

  test('give the same warning, though only one of them turns out otherwise', () => {
    const [snared, clear] = [[17], []].map((patches) =>
      dungeon('########## #@.....r.# ##########', { sin: 'greed', deals: ['devour'], patches }),
    );
    for (const { run } of [snared, clear]) {
      run.floor.sight = [...run.floor.sight].with(17, '?').with(18, '?').join('');
      Object.assign(run.enemies[0], { x: 8, inView: false });
    }
    expect(snared.view()).toEqual(clear.view());
    expect(clear.text).toContain('Something out of sight could change the outcome');
    expect([lossOver(snared, 'wait'), lossOver(clear, 'wait')]).toEqual([-1, 0]);
  });
});

test.each([
  ['a visible enemy that may step onto an unseen Snare', '####### #@...r# #######', 'greed'],
  ['a visible enemy that may step onto an unseen Ember Bed', '####### #@...g# #######', 'wrath'],
])('%s is warned of, since its death would set off Devour', (_, picture, sin) => {
  const table = dungeon(picture, { sin, deals: ['devour'] });
  expect(table.text).not.toContain('out of sight could');
  table.run.floor.sight = [...table.run.floor.sight].with(11, '?').join('');
  expect(table.text).toContain('Something out of sight could change the outcome');
});

test('a fast enemy out of sight that could take the place of one in view is warned of', () => {
  const table = dungeon(
    `
    ###########
    #......V..#
    #.......#.#
    #........@#
    #.........#
    #......hV.#
    #......h#.#
    ###########`,
    { sin: 'envy', deals: ['stolen-fire'] },
  );
  const { floor, enemies } = table.run;
  floor.sight = floor.sight.replaceAll(/./g, (_, cell) => ({ 17: '?', 18: '-' })[cell] ?? '*');
  for (const enemy of enemies) Object.assign(enemy, { awake: true, inView: enemy.y > 1 });
  // The Vipers act first.
  enemies.sort((a, b) => b.health - a.health);
  expect(table.text).toContain(
    'Stepping left or down costs you 1 health, to your Stolen Fire deal.',
  );
  expect(table.text).toMatch(/Something out of sight could change the outcome of .*stepping left/);
  expect(lossOver(table, 'move w')).toBe(0);
});

test('Finish is warned of when an enemy may cross unseen ground on the way', () => {
  const table = dungeon('######## #@..r..# #.....r# ########', { sin: 'pride' });
  expect(table.button('finish').label).toBe('Finish');
  table.run.floor.sight = [...table.run.floor.sight].with(21, '?').join('');
  expect(table.button('finish').label).toBe('Finish (may cost health)');
});

test('a chain of Spite is warned of while an enemy hunts out of sight', () => {
  const table = dungeon('######### #@rr.#.O# #########', { sin: 'envy', deals: ['spite'] });
  const warns = () => /could change the outcome of .*attacking right/.test(table.text);
  expect(warns()).toBe(false);
  table.run.enemies.find(({ kind }) => kind === 'ogre').awake = true;
  expect(warns()).toBe(true);
});

test('a move that is hurt and healed gives both figures, even when they cancel out', () => {
  const table = seeded('brave otter 13', 'sign devour', 'hold', 'wait', 'move e', 'attack s');
  expect(table.text).toContain(
    "Stepping down costs you no health in all: you lose 2 to the dead Lantern's burst, and heal 2 from your Devour deal.",
  );
  expect(table.text).toContain('Waiting costs you 3 health in all: you lose 5 to');
  expect(lossOver(table, 'move s')).toBe(0);
});

test.each([
  [
    'amber fox 47',
    27,
    "Stepping up leaves you on a marked tile, but the Reaper that marked it dies first, to the Reaper's sweep.",
  ],
  [
    'salty fox 48',
    83,
    'Attacking right leaves you on a marked tile, but your Bare Skin deal charms the Reaper out of its blow.',
  ],
])('%s: a marked tile that will not be struck says why', (seed, turns, sentence) => {
  const line = bargain.simulation.strongLine({ edition: 2, seed, options: {} });
  expect(seeded(seed, ...line.slice(0, turns)).text).toContain(sentence);
});
