import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { dealSetup, spellsRudeWord } from '../../src/sessions/seeds/dealing.ts';
import { gameById, setUp } from '../../src/sessions/seeds/setups.ts';

test('a seed whose code would spell a slur is never dealt', () => {
  const seeds = ['silky tulip 23', 'silky tulip 24'];
  expect(dealSetup(gameById('bargain'), {}, () => seeds.shift()).seed).toBe('silky tulip 24');
});

test('few seeds are passed over', () => {
  const game = gameById('bargain');
  const rude = range(5000).filter((i) => spellsRudeWord(game, setUp(game, `calm fox ${i}`, {})));
  expect(rude.length).toBeGreaterThan(0);
  expect(rude.length).toBeLessThan(100);
});
