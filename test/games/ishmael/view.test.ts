import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { takeTurn } from '../../../src/games/ishmael/rules/battle.ts';
import { bestMove, rate } from '../../../src/games/ishmael/coach/solver.ts';
import { actionOf, battleAt, finished, history, labels, view, worstMove, rules, hint, aside } from './support.ts';

const after = (changes, move, options) => view(takeTurn(battleAt(changes, options), move)).body;

describe('the board', () => {
  test('shows the suit, Bright, the deck and what each action gives', () => {
    const screen = view(battleAt({ potency: 2, count: 2, streak: true, offer: ['S1', 'S2'] }));
    expect(screen.body).toContain(`### Suit: 🔺 Red
▰▰▱▱▱ **Potency 2** of 5
▰▰▱ **Count 2** · turns left in the cycle
🔥 **Streak** · a match now gives +1 more
Deck: 🔺S1 ⭐S2

🔺 **First: S1 Red** → +2 Potency
-# match +1, streak +1 · discards S2
⭐ **Second: S2 Yellow** → +0 Potency
-# no match · discards S1
🛡️ **Defend** → +0 or +1 Potency
-# coin flip, new suit · discards S1, holds S2
🔮 **EGO** → +3 💥 **Kōzan ×5**
-# EGO +2, streak +1 · discards S1, holds S2`);
    expect(labels(screen)).toEqual(['First: S1', 'Second: S2', 'Defend', 'EGO ×2', 'Hint']);
  });

  test('warns when the battle will cut the cycle short', () => {
    expect(view(battleAt({ turns: 2 })).body).toContain('**Count 3** · the battle ends in 2 turns');
  });

  test('tells of the shift, and marks the held card', () => {
    const body = after({}, 'ego');
    expect(body).toContain('**Turn 1** · EGO · matched\n> Potency 0 → 2 (+2) · Count 2');
    expect(body).toContain('S1 discarded, S2 shifts to First');
    expect(body).toContain('**First: S2 Yellow** (held)');
  });

  test('tells of an off-colour discard and a reshuffle', () => {
    const body = after({ deck: [1, 0, 0] }, 'second');
    expect(body).toContain('Second: S2 Yellow · mismatched');
    expect(body).toContain('S2 used, S1 discarded (off colour), deck reshuffled');
    expect(body).not.toContain('(held)');
  });

  test("tells of the cap, Kōzan's coins and the new suit", () => {
    const body = after({ potency: 4, count: 1, streak: true }, 'first');
    expect(body).toContain('match +1, streak +1 (capped at 5)');
    const [, coins, hits] = /Kōzan!\*\* ([HT ]{9}) → \*\*(\d) hits?/.exec(body);
    expect(coins.match(/H/g)).toHaveLength(Number(hits));
    expect(body).toContain(`New cycle, new suit: ${/Suit: (.+)/.exec(body)[1]}`);
  });

  test('offers a budget on the opening screen of an unlimited battle, and only there', () => {
    const opening = rules.start({ seed: 'a', options: { turns: 6, coach: 'end' } });
    expect(view(opening).body).toContain('Unlimited EGO is best used every turn');
    expect(actionOf(view(opening), 'Switch')).toEqual({
      kind: 'switch',
      options: { turns: 6, ego: 2, coach: 'end' },
      fresh: false,
    });
    expect(labels(view(takeTurn(opening, 'ego')))).toHaveLength(5);
    expect(labels(view(opening, { mode: 'daily' }))).toHaveLength(4);
  });

  test('marks an assisted battle to the end', () => {
    for (const battle of history('a', { turns: 2 })) {
      expect(view(battle, { assisted: true }).body).toContain('Assisted: hints');
      expect(view(battle).body).not.toContain('Assisted');
    }
  });
});

describe('the verdict', () => {
  test('calls a move a mistake exactly when a better one existed', () => {
    for (const battle of range(20).flatMap((i) => history(`v${i}`, { ego: i % 4 }).slice(1))) {
      const { from, move } = battle.last;
      const values = Object.fromEntries(rate(from).map((each) => [each.move, each.value]));
      const short = Math.max(...Object.values(values)) - values[move] > 1e-9;
      expect(view(battle).body.includes('That cost')).toBe(short);
    }
  });

  test('names the best move and why, unless it waits for the end', () => {
    expect(after({ ego: 0 }, 'second')).toContain('Best was First (S1): it matches Red for +1');
    expect(after({ ego: 0 }, 'second', { coach: 'end' })).not.toMatch(/cost|Best/);
  });
});

test('Hint ranks the actions, with their chances of a Kōzan', () => {
  const battle = battleAt({ turns: 1, ego: 1, suit: 'blue', potency: 2, count: 1 });
  expect(hint(battle).body)
    .toContain(`💡 EGO: +2 makes Potency 4 and fires a Kōzan of 4 coins now.

🔮 **EGO** 3.80 hits · best
-# Kōzan 100% · full Kōzan 0% · uses 1.0 EGO
🛡️ **Defend** 1.42 hits · costs 2.38
-# Kōzan 50% · full Kōzan 0%
🔺 **First: S1 Red** 0.00 hits · costs 3.80`);
});

describe('the review', () => {
  const end = finished('a', { ego: 2 }, worstMove);

  test('shows a sum that adds up, with the luck that was counted', () => {
    for (const battle of range(50).map((i) => finished(`r${i}`, { ego: 2 }))) {
      const sum = /### (\d+) hits?\n= par (\S+) − mistakes (\S+) ([−+]) luck (\S+)/;
      const [, hits, par, cost, sign, size] = sum.exec(view(battle).body);
      const luck = sign === '+' ? +size : -size;
      expect(par - cost + luck).toBeCloseTo(+hits, 9);
      expect(Math.abs(luck - battle.luck)).toBeLessThan(0.011);
    }
  });

  test('has one mark a turn, even after 99, within the emoji and span allowance', () => {
    const { body } = view(finished('long', { turns: 99, ego: 9 }), { assisted: true });
    const rows = body
      .match(/^(✅|🔘|⚠️|❌)+$/gmu)
      .map((row) => row.match(/\p{RGI_Emoji}/gv).length);
    expect(rows).toEqual(Array(11).fill(9));
    expect(body.match(/\p{RGI_Emoji}|\*\*.+?\*\*|^(> )?(-#|###|>)/gmv).length).toBeLessThanOrEqual(
      145,
    );
  });

  test('offers the three costliest mistakes again, and gives away no answer', () => {
    const { body, rows } = view(end);
    const costs = [...body.matchAll(/Turn \d+: .* cost (\S+) hits/g)].map(([, cost]) => +cost);
    expect(costs).toEqual(end.mistakes.slice(0, 3).map(({ cost }) => +cost.toFixed(2)));
    const again = aside(end, rows[0][0].action.topic);
    expect(body + again.body).not.toMatch(/Best was|💡|costs/);

    const verdicts = again.rows
      .flat()
      .flatMap(({ action, disabled }) =>
        disabled ? [] : [aside(end, action.topic).body.split('\n')[1]],
      );
    expect(verdicts).toContainEqual(expect.stringMatching(/est move/));
    expect(verdicts).toContainEqual(expect.stringContaining(`cost ${costs[0].toFixed(2)} hits`));
  });

  test.each(['', 'retry', 'retry 0', 'retry 1 dance', 'retry 1 first first'])(
    'has no aside called "%s"',
    (topic) => {
      expect(aside(end, topic)).toBeUndefined();
    },
  );

  test('a flawless battle has nothing to try again', () => {
    const screen = view(finished('a', { ego: 2 }, bestMove));
    expect(screen.body).toContain('**Accuracy 100%** · 🏆 flawless');
    expect(labels(screen)).toEqual(['Rules of thumb']);
  });
});
