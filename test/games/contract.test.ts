import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.ts';
import { displaysOf, EDITIONS, expectToFit, keepsContract } from './contract.ts';

test("ids and tags are each a game's own", () => {
  expect(new Set(GAMES.flatMap(({ id, tag }) => [id, tag])).size).toBe(GAMES.length * 2);
  for (const { tag } of GAMES) expect(tag).toMatch(/^[A-Z]{3}$/);
});

describe.each(EDITIONS)('$name', ({ game, rules }) => {
  test('its rules fit one screen', () => {
    for (const display of displaysOf(game))
      for (const page of game.view.help(display, rules.edition)) expectToFit(page);
  });

  test('a random game and a strong one keep the contract', () => {
    expect(keepsContract({ game, rules }, 0, { share: 0.15, hints: 0.05 })).toBeDefined();
  });
});
