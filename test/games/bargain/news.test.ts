import { expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { newsOf } from '../../../src/games/bargain/view/news.ts';
import { dungeon, seeded, statesOf, t } from './dungeon.ts';

test('the news is never blank, and its figures add up to the change in health', () => {
  const runs = [1, 2].flatMap((edition) =>
    range(12).map((i) => statesOf(i % 3 ? 'naive' : 'random', `news ${i}`, edition)),
  );
  for (const states of runs) {
    states.slice(1).forEach((run, i) => {
      const news = newsOf(t, run);
      const changes = [...news.matchAll(/You (lost|gained) (\d+) health/g)].map(
        ([, verb, amount]) => (verb === 'lost' ? -amount : +amount),
      );
      expect(news).not.toBe('');
      expect(sum(changes), news).toBe(run.hero.health - states[i].hero.health);
    });
  }
});

test('a blow that sets off 14 kills is told as that', () => {
  const table = dungeon('######## #@rrrrr# #.rrrrr# #.rrrr.# ########', {
    sin: 'envy',
    deals: ['spite'],
  });
  expect(table.play('attack e').news).toBe(
    'You slew the Rat. Your Spite deal killed 13 Rats. You lost 1 health to your Spite deal. You reached level 2.',
  );
});

test('an enemy that dies of its own kind’s blow is told from the one that struck', () => {
  const table = dungeon('###### #@l..# #.lr.# ######', { sin: 'envy' });
  expect(table.play('attack e', 'wait').news).toMatch(
    /The dead Lantern's burst killed (another Lantern and a Rat|a Rat and another Lantern)\./,
  );
});

test('a blow that a coin pays for is told by what it took', () => {
  const table = dungeon('##### #r@w# #####', { sin: 'envy', deals: ['blood-money'] });
  expect(table.play('attack w').news).toBe(
    'You slew the Rat. You lost 2 health to the Wraith. Your Blood Money deal shielded you from 2 damage.',
  );
});

test('a fatal blow is told without its overkill', () => {
  expect(dungeon('#### #@v# ####', { health: 1 }).play('wait').news).toContain('lost 1 health');
});

test('losses and gains are told by cause, and then in all', () => {
  const table = dungeon('##### #r@w# #####', { sin: 'envy', deals: ['spite', 'devour'] });
  expect(table.play('attack w').news).toContain(
    'You lost 5 health: 4 to the Wraith and 1 to your Spite deal. You gained 1 health from your Devour deal. In all, your health went from 28 to 24.',
  );
});

test('Hold is told even when nothing else happens', () => {
  const table = dungeon('######### #@.....r# #########', { sin: 'envy' });
  expect(table.play('hold').news).toBe(
    'You held your ground for 4 turns, for the enemies to come closer.',
  );
});

test('a Hog that feeds is not taken for the one just slain', () => {
  const seed = 'quiet heron 26';
  const line = bargain.simulation.strongLine({ edition: 2, seed, options: {} });
  expect(seeded(seed, ...line.slice(0, 84)).news).toMatch(/You slew the Hog\..* Another Hog fed/);
});
