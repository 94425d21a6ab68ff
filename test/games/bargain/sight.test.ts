import { expect, test } from 'vitest';
import { chunks } from '../../../src/engine/lists.ts';
import { dungeon, rowsOf } from './dungeon.ts';

/** `*` is visible, `-` remembered and `?` unseen. */
const sightOf = ({ run: { floor } }) =>
  chunks([...floor.sight], floor.width).map((row) => row.join(''));

test('open ground is seen in a circle', () => {
  const table = dungeon(`
    ############
    #..........#
    #.@........#
    #..........#
    #..........#
    #..........#
    #..........#
    ############`);
  expect(sightOf(table)).toEqual(
    rowsOf(`
    *******?????
    *******?????
    *******?????
    *******?????
    *******?????
    ******??????
    *****???????
    ????????????`),
  );
});

test('a pillar casts a shadow', () => {
  const table = dungeon(`
    #######
    #.....#
    #@.#..#
    #.....#
    #######`);
  expect(sightOf(table)).toEqual(
    rowsOf(`
    ******?
    ******?
    ****???
    ******?
    ******?`),
  );
});

test('a wall hides the room behind it, and what is left behind is remembered', () => {
  const table = dungeon(`
    #########
    #@.#....#
    #..#....#
    #.......#
    #########`);
  expect(sightOf(table).slice(0, 3)).toEqual(
    rowsOf(`
    ****?????
    ****?????
    ****?????`),
  );
  table.play('move s', 'move s').repeat(3, 'move e').play('move n');
  expect(sightOf(table)).toEqual(
    rowsOf(`
    ---******
    ---******
    ---******
    --*******
    -********`),
  );
});

test('an enemy sleeps until it is first seen, and then hunts even out of sight', () => {
  const table = dungeon('########## #.@....r.# ##########').play('wait');
  expect(table.row(1)).toBe('#.@....r.#');
  expect(table.play('move e').row(1)).toBe('#..@...r.#');
  expect(table.news).toContain('The Rat woke.');

  const slow = dungeon('########### #...@...O.# ###########').repeat(2, 'move w');
  expect(slow.news).toContain('The Ogre slipped out of sight.');
  expect(slow.text).not.toContain('👹');
  expect(slow.play('wait').row(1)).toBe('#.@...O...#');
});
