import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { DEAL_IDS, sinOf } from '../../../src/games/bargain/deals/ids.ts';
import { ACTIONS, moveText } from '../../../src/games/bargain/rules/actions.ts';
import { balanceOf } from '../../../src/games/bargain/rules/balance.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { forcedDeals } from '../../../src/games/bargain/rules/offers.ts';
import { BALANCE, dungeon, EDITIONS, first, holding, Table } from './dungeon.ts';

const SEEDS = range(40).map((i) => `offer ${i}`);
const EVERY_MOVE = [
  ...ACTIONS.map(moveText),
  'explore',
  'stairs',
  'refuse',
  ...DEAL_IDS.map((id) => `sign ${id}`),
];

const accepted = (table) => EVERY_MOVE.filter((move) => table.refusal(move) === undefined);

test('each floor has its own sin, and any deal can be forced', () => {
  for (const seed of SEEDS) expect(new Set(forcedDeals(first(seed)).map(sinOf)).size).toBe(7);
  expect(new Set(SEEDS.flatMap((seed) => forcedDeals(first(seed)))).size).toBe(21);
});

test.each(range(7))("nothing but signing gets past a floor's deal (%i)", (i) => {
  const table = new Table(startRun(first('gate'))).gotoFloor(i + 1);
  const id = forcedDeals(first('gate'))[i];
  expect(accepted(table)).toEqual([`sign ${id}`]);
  expect(table.play(`sign ${id}`).run).toMatchObject({
    offer: null,
    turn: 0,
    signed: [{ id, kind: 'floor', depth: i + 1, turn: 0 }],
  });
});

test('a level offers two deals or refusal, and gives nothing else', () => {
  const table = holding([], 'level');
  const before = { ...table.hero };
  table.grantXp(BALANCE.levelCosts[0]);
  const [a, b] = table.run.offer.deals;
  expect(accepted(table).sort()).toEqual(['refuse', `sign ${a}`, `sign ${b}`].sort());
  expect(table.play('refuse').run).toMatchObject({
    offer: null,
    signed: [],
    hero: { ...before, level: 2 },
  });
});

test('a kill that earns a level brings the offer at the end of the turn', () => {
  const table = dungeon('##### #r@v# #####')
    .grantXp(BALANCE.levelCosts[0] - 1)
    .play('attack w');
  expect([table.run.offer.kind, table.lost]).toEqual(['level', BALANCE.enemies.vampire.damage]);
});

test.each(EDITIONS)(
  'edition %i: several levels give several offers, of two new deals that no floor forces',
  (edition) => {
    for (const seed of SEEDS) {
      const table = holding([], seed, 1, edition).grantXp(10_000);
      while (table.run.offer) {
        const taken = [...forcedDeals(table.run), ...table.run.signed.map(({ id }) => id)];
        expect(new Set(table.run.offer.deals.filter((id) => !taken.includes(id))).size).toBe(2);
        table.play(table.moves[0]);
      }
      expect(table.run.signed).toHaveLength(balanceOf({ edition }).levelCosts.length);
    }
  },
);
