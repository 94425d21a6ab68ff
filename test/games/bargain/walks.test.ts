import { expect, test } from 'vitest';
import { BALANCE, dungeon } from './dungeon.ts';

const corridor = (inside, options) => {
  const wall = '#'.repeat(inside.length);
  return dungeon(`${wall} ${inside} ${wall}`, options);
};

test('Explore is ordinary steps, and stops when an enemy comes into view', () => {
  const explored = corridor('#@.......r.#').play('explore');
  const stepped = corridor('#@.......r.#').repeat(4, 'move e');
  expect(explored.row(1)).toBe('#....@...r.#');
  expect({ ...explored.run, events: [] }).toEqual({
    ...stepped.run,
    events: [],
  });
  expect(explored.news).toMatch(
    /^You walked 4 steps. You stopped early because of an enemy coming into view./,
  );
});

test('Explore stops on finding the stairs, and never takes them', () => {
  const table = corridor('#@.......>');
  expect(table.refusal('stairs')).toBe('You know no way to any stairs.');
  expect(table.play('explore').news).toContain('You found the stairs.');
  while (table.moves.includes('explore')) table.play('explore');
  expect(table.refusal('explore')).toBe('There is nothing left to explore.');
  expect(table.run.depth).toBe(1);
});

test("Stairs walks there, goes down, and stops at the next floor's offer", () => {
  expect(corridor('#@..>').play('stairs').run).toMatchObject({
    depth: 2,
    turn: 3,
    offer: { kind: 'floor' },
  });
});

test('an enemy that was following unseen stops the walk before it can bite', () => {
  const table = corridor('#@...........h#');
  table.run.enemies[0].awake = true;
  expect(table.play('explore')).toMatchObject({ lost: 0, run: { enemies: [{ inView: true }] } });
});

test('a downside applies to each step, and the walk stops before one that would kill', () => {
  const { every, cost } = BALANCE.deals.devour;
  const table = corridor(`#@${'.'.repeat(4 * every)}#`, { health: 2 * cost, deals: ['devour'] });
  table.play('explore');
  expect([table.run.turn, table.hero.health]).toEqual([2 * every - 1, cost]);
  expect(table.text).toContain('One more step would kill you, because of Devour.');
  expect(table.refusal('explore')).toBe('One more step would kill you, because of Devour.');
});

test('neither walks off while a blow is marked', () => {
  const table = corridor('#@l.......#');
  table.run.enemies[0].health = 1;
  expect(table.play('attack e').refusal('explore')).toBe(
    'Not while a marked blow is about to land.',
  );
});
