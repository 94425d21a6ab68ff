import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists.ts';
import { DEAL_IDS } from '../../../src/games/bargain/deals/ids.ts';
import { undoingOf } from '../../../src/games/bargain/rules/events.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { sign } from '../../../src/games/bargain/rules/offers.ts';
import { naive } from '../../../src/games/bargain/simulation/players.ts';
import { stream } from '../../../src/engine/random.ts';
import { storyOf } from '../../../src/games/bargain/story.ts';
import { dungeon, EDITIONS, holding, seeded } from './dungeon.ts';

/** The ledger of these moves in a dungeon of edition 2. */
const ledgerOf = (picture, options, ...moves) =>
  storyOf(dungeon(picture, { sin: 'envy', ...options }).run, moves).ledger;

test("the ledger's health, with the enemies' blows, the terrain and the stairs, adds up to the hero's", () => {
  const runs = fc.record({
    edition: fc.constantFrom(...EDITIONS),
    seed: fc.string(),
    depth: fc.integer({ min: 1, max: 7 }),
    deals: fc.shuffledSubarray(DEAL_IDS, { maxLength: 12 }),
  });
  const check = ({ edition, seed, depth, deals }) => {
    const table = holding([], seed, depth, edition);
    const start = { ...table.hero };
    table.run.ledger = {};
    for (const id of deals) sign(table.run, id, 'level');
    const player = naive(stream(seed));
    for (let press = 0; press < 60 && table.run.fate === 'playing'; press++) {
      table.play(player(knownOf(table.run), table.moves));
      const total = (entry) => sum(Object.values(table.run.ledger).map((page) => page[entry] ?? 0));
      expect([table.hero.health, table.hero.maxHealth]).toEqual([
        start.health + total('healed') - total('bled'),
        start.maxHealth + total('grown') - total('shrunk'),
      ]);
    }
  };
  fc.assert(fc.property(runs, check), { seed: 29, numRuns: 120 });
});

test('q38: Glass Crown takes maximum health, and no health that the hero did not have', () => {
  const opening = seeded('q38');
  const story = storyOf(opening.run, ['sign glass-crown']);
  const { body } = opening.play('sign glass-crown').view({ givenUp: true, story });
  expect(opening.hero.health).toBe(28);
  expect(body).toContain('**Glass Crown** took 5 maximum health.');
});

describe('overkill counts for nothing', () => {
  test('in damage dealt', () => {
    const deals = ['glass-crown'];
    expect(ledgerOf('#### #@r# ####', { deals }, 'attack e')).toEqual({});
    expect(ledgerOf('#### #@v# ####', { deals }, 'attack e')).toEqual({
      'glass-crown': { dealt: 2 },
    });
  });

  test('in health taken', () => {
    const deals = ['bare-skin'];
    expect(ledgerOf('#### #@w# ####', { deals, health: 2 }, 'wait')).toEqual({
      enemies: { bled: 2 },
    });
    expect(ledgerOf('#### #@w# ####', { deals }, 'wait')).toEqual({
      'bare-skin': { bled: 1 },
      enemies: { bled: 4 },
    });
  });

  test('in damage prevented, which is not health gained', () => {
    const deals = ['never-yield'];
    const prevented = (picture, health) =>
      ledgerOf(picture, { deals, health }, 'wait')['never-yield'];
    expect(prevented('#### #@w# ####')).toEqual({ prevented: 1 });
    expect(prevented('#### #@w# ####', 2)).toBeUndefined();
    expect(prevented('#### #@r# ####')).toBeUndefined();
  });
});

describe('a deal is the killer only if the hero would have lived without its price', () => {
  const died = (picture, deals, health, move) =>
    dungeon(picture, { sin: 'envy', deals, health }).play(move);

  test('a blow with damage to spare is no fault of the deal that added to it', () => {
    const table = died('#### #@w# ####', ['bare-skin'], 4, 'wait');
    expect([table.run.fate, undoingOf(table.run)]).toEqual(['death', undefined]);
  });

  test('a blow that only just kills is', () => {
    expect(died('#### #@w# ####', ['bare-skin'], 5, 'wait').text).toContain(
      'You were killed by the Wraith on floor 1 of 7. Without the price of Bare Skin, you would have lived through that turn.',
    );
  });

  test('a price that takes the last health is not, if an enemy was about to', () => {
    expect(died('#### #@r# ####', ['spite'], 1, 'attack e').text).toContain(
      'killed by your Spite deal',
    );
    const doomed = died('##### #w@r# #####', ['spite'], 1, 'attack e');
    expect(undoingOf(doomed.run)).toBeUndefined();
    expect(doomed.text).toContain('You died on floor 1 of 7.');
  });
});
