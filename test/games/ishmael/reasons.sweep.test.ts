import { expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists.ts';
import { reasonFor } from '../../../src/games/ishmael/coach/reasons.ts';
import { bestMove, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { pack } from '../../../src/games/ishmael/rules/positions.ts';
import { draws, egoAfter, positionAt, resolve } from '../../../src/games/ishmael/rules/turn.ts';
import { reasonText } from '../../../src/games/ishmael/words/reasons.ts';
import { history, position, t } from './support.ts';

// Each claim is checked by plain recursion over the rules, which shares nothing with the graph walk.

/** The rest of the cycle after `move`, with the coach's moves. */
function played(from, move, known = new Map()) {
  const total = { kozan: 0, full: 0, hits: 0, thrift: Number(move === 'ego'), tempo: 1 };
  for (const heads of [true, false]) {
    const { endsCycle, flips, next } = resolve(from, move, heads);
    const outcomes =
      endsCycle || from.turns === 1
        ? [[{ kozan: Number(flips > 0), full: Number(flips === 5), hits: flips * 0.95 }, 1]]
        : draws(next).map(({ situation, chance }) => {
            const later = positionAt(situation, from.turns - 1, egoAfter(from.ego, move));
            if (!known.has(pack(later)))
              known.set(pack(later), played(later, bestMove(later), known));
            return [known.get(pack(later)), chance];
          });
    for (const [outcome, chance] of outcomes)
      for (const name in outcome) total[name] += (outcome[name] * chance) / 2;
  }
  return total;
}

const matchChance = (from, move) =>
  sum(
    draws(resolve(from, move).next).map(
      ({ situation: { suit, offer }, chance }) =>
        chance * offer.includes({ red: 'S1', yellow: 'S2', blue: 'S3' }[suit]),
    ),
  );

function mistakes(rules, count) {
  const found = [];
  for (let i = 0; found.length < count; i++) {
    const states = history(`reasons ${i}`, {
      rules,
      turns: 4 + (i % 12),
      ego: i % 5 === 4 ? undefined : i % 5,
    });
    found.push(
      ...states
        .slice(1)
        .map(({ last }) => last)
        .filter(({ from, move }) => !ratingOf(from, move).correct),
    );
  }
  return found.slice(0, count);
}

function faultsOf({ from, move }, known) {
  const reason = reasonFor(from, move);
  const { decider, ego, gain, flips, match } = reason;
  const text = reasonText(t, from, move);
  const moves = [reason.move, move];
  const [ours, theirs] = moves.map((each) => ({
    ...played(from, each, known),
    value: ratingOf(from, each).value,
  }));
  const figures = [ours, theirs].map((each) =>
    decider.type === 'setup' ? each.value - each.hits : each[decider.type],
  );
  const near = (shown, exact) => shown.every((figure, i) => Math.abs(figure - exact[i]) < 1e-3);
  const cycleLead = ours.hits - theirs.hits;
  const share =
    (['kozan', 'full', 'hits'].includes(decider.type)
      ? cycleLead
      : ours.value - theirs.value - cycleLead) /
    (ours.value - theirs.value);
  const keeping = moves.find((each) => each !== 'ego');
  const turns = [false, true].map((heads) => resolve(from, reason.move, heads));
  return Object.entries({
    'names a best move': ratingOf(from, reason.move).correct,
    'says what it does': near(
      [...gain, ...flips],
      [...turns.map(({ potency }) => potency - from.potency), ...turns.map((turn) => turn.flips)],
    ),
    'gives the odds of a match':
      from.turns === 1
        ? !match
        : near(
            match,
            moves.map((each) => matchChance(from, each)),
          ),
    'has true figures': near(decider.pair, figures),
    'has figures that favour the best move':
      decider.pair[0] > decider.pair[1] !== ['thrift', 'tempo'].includes(decider.type),
    'names the larger part of the cost': share > 0.49,
    'speaks of EGO when it is at stake':
      !moves.includes('ego') || /EGO (is free|is worth|does less)/.test(text),
    'prices a kept EGO':
      !ego ||
      from.ego === null ||
      near(
        [ego.worth],
        [ratingOf(from, keeping).value - ratingOf({ ...from, ego: from.ego - 1 }, keeping).value],
      ),
    'shows two different figures': !/ ([\d.%]+) [\w ]+, not \1\./.test(text),
  }).flatMap(([claim, holds]) => (holds ? [] : [{ claim, text, from: pack(from), move }]));
}

test.each([undefined, 'limbus'])('5,000 mistakes each get a true reason (rules: %s)', (rules) => {
  const known = new Map();
  expect(
    mistakes(rules, 5000)
      .flatMap((mistake) => faultsOf(mistake, known))
      .slice(0, 3),
  ).toEqual([]);
});

test('a reason reads as what the better move does, what decides, and the EGO', () => {
  expect(reasonText(t, position({ suit: 'blue', deck: [2, 1, 1] }), 'ego')).toMatchInlineSnapshot(
    `"Best: Defend, +1 on heads, then 58% to match. This cycle takes 0.7 EGO, not 1.1. The saved EGO is worth 1.9."`,
  );
  expect(reasonText(t, position({ turns: 1 }))).toMatch(/No Kōzan can be reached/);
});
