import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { forecaster, outcomeOf, tollOf } from '../../../src/games/bargain/rules/forecast.ts';
import { movesOf } from '../../../src/games/bargain/rules/play.ts';
import { planOf } from '../../../src/games/bargain/rules/skirmish.ts';
import { after, dungeon, legalActions, statesOf, Table } from './dungeon.ts';

const REPORTED = ['t912', 't352', 'q131', 'q7', 't7', 'q74', 'q25', 'q83', 'q58'];
const turnsOf = (edition) =>
  [...REPORTED, ...range(12).map((i) => `forecast ${i}`)]
    .flatMap((seed) => statesOf('naive', seed, edition))
    .filter(({ fate, offer }) => fate === 'playing' && !offer);

/** Without what the screen cannot know: an enemy or terrain that has not been on it. */
const shownOf = (run) => ({
  ...run,
  enemies: run.enemies.filter(({ inView }) => inView),
  floor: {
    ...run.floor,
    patches: run.floor.patches?.filter((cell) => run.floor.sight[cell] !== '?'),
  },
});

test.each([1, 2])('edition %i: every forecast is what then happens', (edition) => {
  const tally = { sure: 0, unsure: 0, hidden: 0 };
  for (const run of turnsOf(edition)) {
    const forecast = forecaster(run);
    const alone = shownOf(run);
    for (const action of legalActions(run)) {
      const { unsure, ...told } = forecast(action);
      const [happened, truly] = [alone, run].map((from) =>
        outcomeOf(run, after(from, moveText(action))),
      );
      tally[unsure ? 'unsure' : 'sure']++;
      if (unsure) expect(happened.loss).toBeLessThanOrEqual(told.loss);
      else if (JSON.stringify(happened) !== JSON.stringify(told))
        expect(happened, `${run.seed} ${run.turn}`).toEqual(told);
      if (truly.loss > told.loss) tally.hidden++;
    }
    for (const journey of ['explore', 'stairs']) {
      if (!movesOf(run).includes(journey) || tollOf(run, journey)) continue;
      expect(
        after(run, journey).events.map(({ type }) => type),
        `${run.seed} ${run.turn}`,
      ).not.toContain('costs');
    }
  }
  expect(tally.sure).toBeGreaterThan(3000);
  expect((tally.unsure + tally.hidden) / tally.sure).toBeLessThan(0.005);
});

test('a Trade that runs to its end costs what its button says, unless that has a question mark', () => {
  let quotes = 0;
  for (const run of turnsOf(2).filter((it) => movesOf(it).includes('trade'))) {
    const { label } = new Table(run).view().rows[0].at(-1);
    const quote = /^Trade(?: −(\d+))?$/.exec(label);
    const next = after(shownOf(run), 'trade');
    // One that is cut short may miss the healing of its kill.
    if (!quote || next.turn - run.turn < planOf(run, 'trade').length) continue;
    quotes++;
    expect(Math.max(0, run.hero.health - next.hero.health), `${run.seed} ${run.turn}`).toBe(
      Number(quote[1] ?? 0),
    );
  }
  expect(quotes).toBeGreaterThan(50);
});

test('a blow that Tomorrow puts off is neither safe nor healing', () => {
  const table = dungeon('##### #.@v# #####', { health: 1, deals: ['tomorrow'] });
  expect(table.text).toContain('←safe →•REPRIEVE');
  expect(table.view().rows[0][0].style).toBe('danger');
});

test('a lunge that kills is told as a kill', () => {
  expect(dungeon('###### #@.r.# ######', { deals: ['headlong'] }).text).toContain('→slay');
});

test('Explore is not green while hunger may bite on the way', () => {
  const picture = '############ #@.........# ############';
  expect(dungeon(picture).view().rows[0][3].style).toBe('success');
  const hungry = dungeon(picture, { deals: ['devour'] });
  expect(hungry.view().rows[0][3].style).toBe('danger');
  expect(hungry.text).toContain('Devour may hurt as you walk.');
});
