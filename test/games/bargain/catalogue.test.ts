import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { forcedDeals } from '../../../src/games/bargain/rules/offers.ts';
import { result } from '../../../src/games/bargain/rules/result.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { first, holding, say, Table } from './dungeon.ts';

function entry(seed) {
  const floors = range(7).map((i) => new Table(startRun(first(seed))).gotoFloor(i + 1));
  const line = (y) =>
    floors
      .map(({ rows }) => (rows[y] ?? '').padEnd(rows[0].length))
      .join('  ')
      .trimEnd();
  const { run, log } = playOut('naive', first(seed));
  // The catalogue counts the press that opened each contract.
  const presses = log.length + log.filter((move) => move.startsWith('sign')).length;
  return [
    `seed: ${seed}`,
    `forced: ${forcedDeals(first(seed)).join(', ')}`,
    `level 2: ${holding([], seed).grantXp(50).run.offer.deals.join(' or ')}`,
    `naive: ${say(result(run).summary)}, ${presses} presses, ${run.hero.health} health`,
    ...range(13).map(line),
  ].join('\n');
}

test('edition 1 deals what it always did', async () => {
  const catalogue = range(20).map((i) => entry(`catalogue ${i + 1}`));
  await expect(`${catalogue.join('\n\n')}\n`).toMatchFileSnapshot('./edition-1.txt');
});
