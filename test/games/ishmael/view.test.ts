import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { BLANK_LINE } from '../../../src/engine/text.ts';
import { bestMove, rate } from '../../../src/games/ishmael/coach/solver.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { takeTurn } from '../../../src/games/ishmael/rules/battle.ts';
import {
  actionOf,
  ephemeralPage,
  battleAt,
  finished,
  hint,
  history,
  labels,
  plain,
  rules,
  view,
  worstMove,
} from './support.ts';

const contest = { allowed: { help: false, undo: false, verdicts: false } };

const after = (changes, move, options) => view(takeTurn(battleAt(changes, options), move)).body;

describe('the board', () => {
  test("shows the last turn, the suit, Bright, the deck, and each action's gain and next suit", () => {
    const screen = view(
      takeTurn(battleAt({ rules: 'limbus', potency: 1, count: 2, streak: true }), 'ego'),
    );
    expect(screen.body.replaceAll(BLANK_LINE, '_')).toMatchInlineSnapshot(`
      "> ❌ **EGO** mismatched · −3.17
      > -# Potency 1 → 2 (+1) · Count 1
      > -# S1 discarded, S2 shifts to First
      > Next suit 🔷
      > -# Best: First (S1), +2, then 100% to match.
      > -# This cycle takes 0.0 EGO, not 2.0. The saved
      > -# EGO is worth 1.1.
      🔷 **Suit: Blue** · Blue Sakura
      ▰▰▱▱▱ **Potency 2** ▰▱▱ **Count 1**
      -# Deck S1 · Limbus par 16.6
      ⭐ S2 Susuki Misdirection **+0** → any
      ⭐ S2 Susuki Misdirection **+0** → any
      🛡️ Shuffle Hands **+0/1** → 🔺⭐
      🔮 EGO **+2** 💥×4"
    `);
    expect(labels(screen)).toEqual([
      'First: S2 (held)',
      expect.any(String),
      'Defend',
      'EGO ×1',
      'Hint',
    ]);
  });

  test('tells of a discard and a reshuffle, and holds nothing then', () => {
    const screen = view(takeTurn(battleAt({ deck: [1, 0, 0] }), 'second'));
    expect(screen.body).toMatch(/Second \(S2\)\*\* mismatched[^]*S2 used, S1 discarded, new deck/);
    expect(labels(screen).join()).not.toContain('held');
  });

  test("tells of Kōzan's coins and the new suit", () => {
    const body = after({ potency: 4, count: 1, streak: true }, 'first');
    const [, coins, hits, suit] = /💥 ([HT]{5}) \*\*(\d) hits?\*\* · New suit (.+)/u.exec(body);
    expect(coins.match(/H/g)).toHaveLength(Number(hits));
    expect(body).toContain(`${suit} **Suit`);
  });

  test('the opening screen switches rules and budget in one press each, and no other does', () => {
    const opening = rules.start({ seed: 'a', options: { turns: 6, coach: 'end' } });
    expect(view(opening).body).toContain('Unlimited EGO is best used every turn');
    expect(['2 EGO', 'Limbus'].map((label) => actionOf(view(opening), label).options)).toEqual([
      { turns: 6, ego: 2, coach: 'end' },
      { turns: 6, rules: 'limbus', coach: 'end' },
    ]);
    expect(labels(view(takeTurn(opening, 'ego')))).toHaveLength(5);
    expect(labels(view(opening, contest))).toHaveLength(4);
  });
});

describe('the verdict', () => {
  test('gives a cost and a reason exactly when a better move existed, on the last turn too', () => {
    for (const battle of range(20).flatMap((i) => history(`v${i}`, { ego: i % 4 }).slice(1))) {
      const { from, move } = battle.last;
      const values = Object.fromEntries(rate(from).map((each) => [each.move, each.value]));
      const short = Math.max(...Object.values(values)) - values[move] > 1e-9;
      expect(/· −[^]*Best: /.test(view(battle).body)).toBe(short);
    }
  });

  test('waits for the end in a contest', () => {
    const battle = takeTurn(battleAt({ ego: 0 }), 'second');
    expect(view(battle, contest).body).not.toMatch(/−|Best|[⚠❌]/u);
    expect(ishmael.view.ephemeralPage(battle, 'why', { ...plain, ...contest })).toBeUndefined();
  });

  test('can wait for the end', () => {
    expect(after({ ego: 0 }, 'second', { coach: 'end' })).not.toMatch(/−|Best|[⚠❌]/u);
  });
});

test('Hint ranks the actions, with their chances of a Kōzan and figures that add up', () => {
  const battle = battleAt({ turns: 1, ego: 1, suit: 'blue', potency: 2, count: 1 });
  expect(hint(battle).body).toContain(`🔮 **EGO** 3.80 hits · best
-# Kōzan 100% · full Kōzan 0% · uses 1.0 EGO
🛡️ **Defend** 1.42 hits · costs 2.38
-# Kōzan 50% · full Kōzan 0%
🔺 **First (S1)** 0.00 hits · costs 3.80`);
});

describe('the review', () => {
  const end = finished('a', { ego: 2 }, worstMove);

  test('shows a sum that adds up, and mistakes that add up to their total', () => {
    for (const battle of range(50).map((i) => finished(`r${i}`, { ego: 2, turns: 12 + i }))) {
      const { body } = view(battle);
      const [, hits, par, cost, sign, size] =
        /(\d+) hits?\*\* = .*\n-# (\S+) − (\S+) ([−+]) (\S+)/.exec(body);
      const luck = sign === '+' ? +size : -size;
      expect(par - cost + luck).toBeCloseTo(+hits, 9);
      expect(Math.abs(luck - battle.luck)).toBeLessThan(0.04);
      expect(sum([...body.matchAll(/ cost (\d\S+)$/gm)].map(([, part]) => +part))).toBeCloseTo(
        +cost,
        9,
      );
    }
  });

  test('has one mark a turn, even after 99', () => {
    const rows = view(finished('long', { turns: 99, ego: 9 })).body.match(/^(✅|🔘|⚠️|❌)+$/gmu);
    expect(rows.map((row) => row.match(/\p{RGI_Emoji}/gv).length)).toEqual(Array(9).fill(11));
  });

  test.each([
    [end, {}],
    [history('a', { ego: 2 }, worstMove)[5], { givenUp: true }],
  ])('offers each mistake again, and then its reason (%#)', (battle, changes) => {
    const ask = (topic) => ishmael.view.ephemeralPage(battle, topic, { ...plain, ...changes });
    const [menu] = view(battle, changes).rows;
    expect(menu.items).toHaveLength(battle.marks.replace(/[-b]/g, '').length);
    for (const [i, { action }] of menu.items.entries()) {
      expect(ask(action.topic).body).not.toMatch(/Best|💡|costs/);
      const { move, cost } = battle.mistakes[i];
      expect(ask(`${action.topic} ${move}`).body).toMatch(
        new RegExp(`cost (${cost.toFixed(2)}|under 0.01) hits[^]*Best: `),
      );
    }
  });

  test.each(['', 'retry', 'retry 0', 'retry 1 dance', 'retry 1 first first'])(
    'has no aside called "%s"',
    (topic) => {
      expect(ephemeralPage(end, topic)).toBeUndefined();
    },
  );

  test('a flawless battle has nothing to try again', () => {
    const screen = view(finished('a', { ego: 2 }, bestMove));
    expect(screen.body).toContain('**Accuracy 100%** · 🏆 flawless');
    expect(labels(screen)).toEqual(['Rules of thumb', 'Drill']);
  });
});
