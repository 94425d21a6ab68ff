// Works out the strategy page's tables, and holds the page to them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from '../../../src/core/lists.ts';
import { percent } from '../../../src/core/english.ts';
import { expectedHits, par, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import {
  obviousMove,
  RULES_OF_THUMB,
  thumbMove,
} from '../../../src/games/ishmael/coach/strategy.ts';
import { pack, unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { draws, egoAfter, OPENING, positionAt, resolve } from '../../../src/games/ishmael/rules/turn.ts';
import { words } from './support.ts';

const page = readFileSync('docs/ishmael-strategy.md', 'utf8').replace(/ +/g, ' ');
const row = (...cells) => `| ${cells.join(' | ')} |`;
const earned = (choose, ego) => expectedHits((position) => [choose(position)], 12, ego);

/** Every position that the rules meet in 12 turns with 2 EGO, with its chance. */
function visits() {
  const all = [];
  let reached = new Map();
  const add = (pause, turns, ego, weight) => {
    for (const { situation, chance } of draws(pause, weight)) {
      const key = pack(positionAt(situation, turns, ego));
      reached.set(key, (reached.get(key) ?? 0) + chance);
    }
  };
  add(OPENING, 12, 2, 1);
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

test('at most seven rules beat the obvious way to play', () => {
  expect(RULES_OF_THUMB.length).toBeLessThanOrEqual(7);
  expect(earned(obviousMove, 2)).toBeCloseTo(15.296, 3);
  expect(earned(thumbMove, 2)).toBeCloseTo(16.220163, 6);
});

test.each([0, 1, 2, 3])('the page has the share of par with %i EGO', (ego) => {
  const shares = [thumbMove, obviousMove].map((choose) => {
    const hits = earned(choose, ego);
    return `${hits.toFixed(3)} (${percent(hits / par(12, ego), 1)})`;
  });
  expect(page).toContain(row(ego, ...shares));
});

test('the page has each rule, how often it is best and what it loses', () => {
  const met = visits();
  const cost = ({ position, chance }) => chance * ratingOf(position, thumbMove(position)).cost;
  const chanceOf = (some) => sum(some.map(({ chance }) => chance));
  const rows = RULES_OF_THUMB.map((rule, i) => {
    const used = met.filter(
      ({ position }) => RULES_OF_THUMB.find((r) => r.move(position)) === rule,
    );
    const best = used.filter(({ position }) => ratingOf(position, thumbMove(position)).correct);
    const share = percent(chanceOf(best) / chanceOf(used));
    return row(i + 1, words.say(rule.text), share, sum(used.map(cost)).toFixed(3));
  });
  expect(page).toContain(rows.join('\n'));
  expect(sum(met.map(cost))).toBeCloseTo(par(12, 2) - earned(thumbMove, 2), 9);
});
