import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { forcedDeals } from '../../../src/games/bargain/rules/offers.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { holding, Table } from './dungeon.ts';

function entry(seed) {
  const floors = range(7).map((i) => new Table(startRun(seed)).gotoFloor(i + 1));
  const line = (y) =>
    floors
      .map(({ rows }) => (rows[y] ?? '').padEnd(rows[0].length))
      .join('  ')
      .trimEnd();
  const { run, presses } = playOut('naive', seed);
  return [
    `seed: ${seed}`,
    `forced: ${forcedDeals(seed).join(', ')}`,
    `level 2: ${holding([], seed).grantXp(50).run.offer.deals.join(' or ')}`,
    `naive: ${bargain.result(run).summary}, ${presses} presses, ${run.hero.health} health`,
    ...range(13).map(line),
  ].join('\n');
}

test('edition 1 deals what it always did', async () => {
  expect(bargain.edition).toBe(1);
  const catalogue = range(20).map((i) => entry(`catalogue ${i + 1}`));
  await expect(`${catalogue.join('\n\n')}\n`).toMatchFileSnapshot('./edition-1.txt');
});
