// Works out the strategy page's tables, and holds the page to them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { percent } from '../../../src/i18n/english.ts';
import { range, sum } from '../../../src/engine/lists.ts';
import { expectedHits, par, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { GUIDES, obviousMove, thumbMove } from '../../../src/games/ishmael/coach/strategy.ts';
import { pack, unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { ruledBy, RULESET_IDS } from '../../../src/games/ishmael/rules/rulesets.ts';
import { draws, egoAfter, openingOf, resolve } from '../../../src/games/ishmael/rules/turn.ts';
import { t } from './support.ts';

const page = readFileSync('docs/ishmael-strategy.md', 'utf8').replace(/ +/g, ' ');
const row = (...cells) => `| ${cells.join(' | ')} |`;
const earned = (choose, ego, ruled) =>
  expectedHits((position) => [choose(position)], 12, ego, ruled);

/** Every position that the rules meet in 12 turns with 2 EGO, with its chance. */
function visits(ruled) {
  const all = [];
  let reached = new Map();
  const add = (pause, turns, ego, weight) => {
    for (const { situation, chance } of draws(pause, weight)) {
      const key = pack({ ...situation, turns, ego });
      reached.set(key, (reached.get(key) ?? 0) + chance);
    }
  };
  add(openingOf(ruled), 12, 2, 1);
  for (let turns = 12; turns > 0; turns--) {
    const now = [...reached].map(([key, chance]) => ({ position: unpack(key), chance }));
    all.push(...now);
    reached = new Map();
    for (const { position, chance } of now) {
      const move = thumbMove(position);
      for (const heads of [true, false]) {
        add(
          resolve(position, move, heads).next,
          turns - 1,
          egoAfter(position.ego, move),
          chance / 2,
        );
      }
    }
  }
  return all;
}

describe.each(RULESET_IDS)('%s', (rules) => {
  const ruled = ruledBy(rules);
  const guide = GUIDES[rules];

  test('at most seven rules beat the obvious way to play, by as much as the guide says', () => {
    expect(guide.rules.length).toBeLessThanOrEqual(7);
    expect(earned(thumbMove, 2, ruled)).toBeGreaterThan(earned(obviousMove, 2, ruled));
    expect(earned(thumbMove, 2, ruled) / par(12, 2, ruled)).toBeCloseTo(guide.share, 3);
  });

  test('the page has the share of par for each budget', () => {
    const shares = range(4).map((ego) => {
      const hits = earned(thumbMove, ego, ruled);
      return `${hits.toFixed(3)} (${percent(hits / par(12, ego, ruled), 1)})`;
    });
    expect(page).toContain(row(`\`${rules}\``, ...shares));
  });

  test('the page has each rule, how often it is best and what it loses', () => {
    const met = visits(ruled);
    const cost = ({ position, chance }) => chance * ratingOf(position, thumbMove(position)).cost;
    const chanceOf = (some) => sum(some.map(({ chance }) => chance));
    const rows = guide.rules.map((rule, i) => {
      const used = met.filter(({ position }) => guide.rules.find((r) => r.move(position)) === rule);
      const best = used.filter(({ position }) => ratingOf(position, thumbMove(position)).correct);
      return row(
        i + 1,
        t(rule.text),
        percent(chanceOf(best) / chanceOf(used)),
        sum(used.map(cost)).toFixed(3),
      );
    });
    expect(page).toContain(rows.join('\n'));
    expect(sum(met.map(cost))).toBeCloseTo(par(12, 2, ruled) - earned(thumbMove, 2, ruled), 9);
  });
});
