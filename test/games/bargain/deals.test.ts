import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { DEAL_IDS, SIN_OF, sinOf, SINS } from '../../../src/games/bargain/deals/ids.ts';
import { dealsOf } from '../../../src/games/bargain/deals/index.ts';
import { balanceOf, dealIdsOf } from '../../../src/games/bargain/rules/balance.ts';
import { forcedDeals } from '../../../src/games/bargain/rules/offers.ts';
import { clauseOf, nameOf } from '../../../src/games/bargain/words/names.ts';
import { dungeon, EDITIONS, holding, say } from './dungeon.ts';
import { SCENARIOS, WRAITH } from './scenarios.ts';

describe.each(EDITIONS)('edition %i', (edition) => {
  const deals = dealsOf({ edition });

  describe.each(dealIdsOf({ edition }))('%s', (id) => {
    function room(picture, health) {
      const table = dungeon(picture, { edition, health, deals: [id], unhurt: true });
      for (const enemy of table.run.enemies) if (enemy.kind === 'wraith') enemy.health = WRAITH;
      return table;
    }

    test.each(['benefit', 'downside'])(
      'its %s shows, and not once that half is removed',
      (half) => {
        const scenario = () => SCENARIOS[edition - 1][id][half](room);
        scenario();

        const clause = deals[id][half];
        onTestFinished(() => void (deals[id][half] = clause));
        deals[id][half] = {};
        expect(scenario).toThrow(expect.objectContaining({ name: 'AssertionError' }));
      },
    );
  });

  test('there are three deals to each of seven sins, with every category of downside', () => {
    const ids = dealIdsOf({ edition });
    for (const sin of SINS)
      expect(balanceOf({ edition }).offered[sin].map(sinOf)).toEqual([sin, sin, sin]);
    expect(new Set(ids.map((id) => say(nameOf(id)))).size).toBe(21);
    expect(new Set(ids.map((id) => deals[id].downside.category))).toEqual(
      new Set(['clamp', 'tax', 'restriction', 'risk', 'progress']),
    );
  });

  test('a new id changes nothing that its seeds offer', () => {
    const offered = () =>
      range(20).map((i) => [
        forcedDeals({ edition, seed: `id ${i}` }),
        holding([], `id ${i}`, 1, edition).grantXp(50).run.offer,
      ]);
    const before = offered();
    SIN_OF.unreleased = 'pride';
    DEAL_IDS.unshift('unreleased');
    onTestFinished(() => {
      delete SIN_OF.unreleased;
      DEAL_IDS.shift();
    });
    expect(offered()).toEqual(before);
  });
});

test('Tomorrow is ready again on the next floor', () => {
  const table = dungeon('##### #r@.> #####', { health: 1, deals: ['tomorrow'] }).play(
    'wait',
    'attack w',
  );
  expect(table.looked).toContain('Tomorrow has saved you once');
  expect(table.play('stairs').run.counters.tomorrow).toBe(0);
});

test("Rapture's price counts its turns in good English", () => {
  const price = (edition) => say(clauseOf({ edition }, 'rapture', 'price'));
  expect(price(1)).toContain('After 5 turns on');
  expect(price(2)).toContain('After 1 turn on');
});
