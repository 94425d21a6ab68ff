import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { movesOf, play } from '../../../src/games/bargain/rules/play.ts';
import { BALANCE, dungeon, first, statesOf } from './dungeon.ts';

const { rat, vampire } = BALANCE.enemies;

describe('an invalid action changes nothing and says why', () => {
  test.each([
    ['move n', 'A wall is in the way.'],
    ['move e', 'The Rat is in the way.'],
    ['move w', 'The stairs are locked while an enemy is in view.'],
    ['explore', 'Not with an enemy in view.'],
    ['stairs', 'Not with an enemy in view.'],
    ['refuse', 'That is not a move you can make now.'],
    ['sign bloat', 'That is not a move you can make now.'],
    ['move ne', 'That is not a move you can make now.'],
    ['killBoss', 'That is not a move you can make now.'],
  ])('%s', (move, reason) => {
    const table = dungeon('##### >@r.# #####');
    const before = structuredClone(table.run);
    expect(table.refusal(move)).toBe(reason);
    expect(table.run).toEqual(before);
  });
});

test('the phases run in order: hero, marked blows, enemies, end of turn', () => {
  const table = dungeon(
    `
    ######
    #.v..#
    #s@..#
    ######`,
    { deals: ['stolen-fire'] },
  ).play('wait', 'attack n');
  expect(table.run.events.map(({ type, cause, enemy }) => `${type} ${cause ?? enemy}`)).toEqual([
    'wound hero',
    'hurt sting',
    'hurt vampire',
    'feeds vampire',
    'costs stolen-fire',
  ]);
  expect(table.run.turn).toBe(2);
});

test('enemies act by speed, then by id', () => {
  const table = dungeon(`
    ######
    #.O..#
    #v@r.#
    #.h..#
    ######`).play('wait');
  expect(table.run.events.slice(1).map(({ cause }) => cause)).toEqual([
    'hound',
    'vampire',
    'rat',
    'ogre',
  ]);
});

test('the hero acts first, so the slain are removed before they can strike', () => {
  const table = dungeon('##### #@r.# #####').play('attack e');
  expect(table.row(1)).toBe('#@..#');
  expect([table.lost, table.run.kills, table.hero.xp]).toEqual([0, 1, rat.xp]);
});

test('a swing at nothing takes the turn', () => {
  const table = dungeon('####### #.@..r# #######').play('attack w');
  expect([table.row(1), table.run.turn]).toEqual(['#.@.r.#', 1]);
});

test('a blow deals attack less defence, and never less than 1', () => {
  const lost = (enemy, deals) => dungeon(`#### #@${enemy}# ####`, { deals }).play('wait').lost;
  expect(lost('v', [])).toBe(vampire.damage);
  expect(lost('v', ['never-yield'])).toBe(vampire.damage - 1);
  expect(lost('r', ['never-yield'])).toBe(1);
});

test('death ends the turn and the run, and names the killer', () => {
  const table = dungeon('##### #r@v# #####', { health: 1 }).play('wait');
  expect(table.run).toMatchObject({ fate: 'death', killer: 'rat' });
  expect(table.news).toBe('You waited. You lost 1 health to the Rat.');
  expect(table.moves).toEqual([]);
  expect(table.refusal('wait')).toBe('This run is over.');
});

test('the stairs heal a set amount and lead to the next offer', () => {
  const table = dungeon('#### #.@> ####', { health: 1 }).play('move e');
  expect(table.hero.health).toBe(1 + BALANCE.hero.stairHealing);
  expect(table.run).toMatchObject({ depth: 2, offer: { kind: 'floor' } });
});

describe('moves as text', () => {
  const states = statesOf('naive', 'parser');
  const words = fc.constantFrom(
    'move',
    'attack',
    'sign',
    'wait',
    'n',
    'e',
    'bloat',
    'refuse',
    'explore',
    '__proto__',
    '',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(words, { maxLength: 3 }).map((parts) => parts.join(' ')),
  );

  test('any text is accepted exactly when it is listed', () => {
    fc.assert(
      fc.property(fc.constantFrom(startRun(first('parser')), ...states), text, (run, move) => {
        expect(play(run, move).ok).toBe(movesOf(run).includes(move));
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  test('every listed move is accepted, and plays the same after a trip through JSON', () => {
    for (const run of states) {
      for (const move of movesOf(run)) {
        const played = play(run, move);
        expect(played.ok).toBe(true);
        expect(JSON.stringify(play(JSON.parse(JSON.stringify(run)), move))).toBe(
          JSON.stringify(played),
        );
      }
    }
  });
});
