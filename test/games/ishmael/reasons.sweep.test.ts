// Checks each reason's sentence against the rules, and measures how often there is no idea to name.
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists.ts';
import { candidate, shareOf } from '../../../src/games/ishmael/coach/comparison.ts';
import { ideasOf } from '../../../src/games/ishmael/coach/ideas.ts';
import { reasonFor } from '../../../src/games/ishmael/coach/reasons.ts';
import { ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { obviousMove, thumbMove } from '../../../src/games/ishmael/coach/strategy.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { pack } from '../../../src/games/ishmael/rules/positions.ts';
import { draws, resolve } from '../../../src/games/ishmael/rules/turn.ts';
import { reasonText } from '../../../src/games/ishmael/view/advice.ts';
import { moveName, pastMoveName } from '../../../src/games/ishmael/words/names.ts';
import { history } from './support.ts';

const CARD = { red: 'S1', yellow: 'S2', blue: 'S3' };

function mistakes(rules, choose, least, count) {
  const found = [];
  for (let i = 0; found.length < count; i++) {
    const states = history(`reasons ${i}`, { rules, ego: [2, 1, 2, 0, 3][i % 5] }, choose);
    const turns = states.slice(1).map(({ last }) => last);
    found.push(...turns.filter(({ from, move }) => ratingOf(from, move).cost > least));
  }
  return found.slice(0, count);
}

function factsOf(from, move) {
  const [tails, heads] = [false, true].map((coin) => resolve(from, move, coin));
  const matches = draws(tails.next).filter(({ situation }) =>
    situation.offer.includes(CARD[situation.suit]),
  );
  return {
    ...tails,
    move,
    heads,
    match: sum(matches.map(({ chance }) => chance)),
    blue: sum(
      draws(tails.next).map(({ situation, chance }) => chance * (situation.suit === 'blue')),
    ),
    s3: sum(matches.map(({ situation, chance }) => chance * (situation.suit === 'blue'))),
  };
}

function skew({ deck }, suit) {
  const i = Object.keys(CARD).indexOf(suit);
  return deck[i] / sum(deck) - [3, 2, 1][i] / 6;
}

const leadsTo = (one, other, suit) =>
  one.next.suits.includes(suit) && !other.next.suits.includes(suit);

const FIRING = {
  now: (best, other) => best.flips > 0 && !other.heads.endsCycle,
  bigger: (best, other) =>
    other.flips > 0 && best.flips >= other.heads.flips && best.flips > other.flips,
  surer: (best, other) => best.flips > 0 && other.flips === 0 && other.heads.flips > 0,
  rescues: (best, other) => best.flips > 0 && other.endsCycle && other.heads.flips === 0,
};
const more = (best, other) => best.potency > other.potency && best.potency >= other.heads.potency;

/** What each sentence asserts, written apart from the code that picks it. */
const TRUTHS = {
  build: {
    more,
    coin: (best, other, from) =>
      best.heads.potency > from.potency && other.potency === from.potency,
    match: (best, other, from) =>
      best.matched &&
      !other.matched &&
      best.potency > from.potency &&
      best.next.suits.join() === from.suit,
  },
  streak: { matches: (best, other) => best.matched && best.next.streak && !other.next.streak },
  cash: FIRING,
  setup: {
    sure: (best, other) => best.match > 0.999 && other.match < 0.999,
    likelier: (best, other) => best.match > other.match,
    s3: (best, other) => best.s3 > other.s3,
    ego: (best, other, from) => from.ego !== 0 && best.blue > other.blue,
  },
  stall: {
    rescues: (best, other) =>
      best.move === 'defend' && !best.endsCycle && other.endsCycle && other.flips === 0,
    bigger: (best, other) => best.move === 'defend' && !best.endsCycle && other.flips > 0,
  },
  'give-up': {
    ends: (best, other) => best.endsCycle && best.flips === 0 && !other.endsCycle,
    streak: (best, other) =>
      best.endsCycle && best.flips === 0 && best.next.streak && !other.endsCycle,
  },
  'keep-ego': { saves: (_, other, from) => other.move === 'ego' && from.ego > 0 },
  'spend-ego': { ...FIRING, more },
  deck: {
    rich: (best, other, from, suit) => skew(from, suit) > 0 && leadsTo(best, other, suit),
    short: (best, other, from, suit) => skew(from, suit) < 0 && leadsTo(other, best, suit),
  },
};

function faultsOf({ from, move }, t) {
  const { best, claim } = reasonFor(from, move);
  const text = reasonText(t, from, move);
  const names = [best, move].map((each) => t(moveName(from, each)));
  const comparison = { position: from, best: candidate(from, best), other: candidate(from, move) };
  return Object.entries({
    'names a best move': ratingOf(from, best).correct,
    'names both moves': names.every((name) => text.includes(name)),
    'names both in hindsight': [best, move].every((each) =>
      reasonText(t, from, move, true).includes(t(pastMoveName(from, each))),
    ),
    'has no figure': !/\d/.test(names.reduce((rest, name) => rest.replace(name, ''), text)),
    'is true':
      !claim ||
      TRUTHS[claim.idea][claim.form](factsOf(from, best), factsOf(from, move), from, claim.suit),
    'accounts for half of the gap': !claim || shareOf(comparison, claim.parts) >= 0.5,
    'has an idea of these rules': !claim || ideasOf(from).includes(claim.idea),
    'would account for all of it with every part':
      Math.abs(shareOf(comparison, ['bright', 'streak', 'suit', 'hand', 'ego']) - 1) < 1e-6,
  }).flatMap(([check, holds]) => (holds ? [] : [{ check, text, from: pack(from), move }]));
}

describe.each(['limbus', 'simple'])('%s', (rules) => {
  test('5,000 mistakes each get a true reason', () => {
    const translators = ['en', 'ko', 'ja'].map((language) => ishmael.catalogue.in(language));
    const faults = mistakes(rules, undefined, 0.05, 5000).flatMap((mistake, i) =>
      faultsOf(mistake, translators[i % 3]),
    );
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test.each([
    ['random', undefined],
    ['obvious', obviousMove],
    ['thumb', thumbMove],
  ])("under one in ten of the %s player's mistakes over 0.15 hits is subtle", (player, choose) => {
    const made = mistakes(rules, choose, 0.15, 2000);
    const share =
      made.filter(({ from, move }) => !reasonFor(from, move).claim).length / made.length;
    console.log(`${rules}, ${player}: ${(share * 100).toFixed(1)}% subtle`);
    expect(share).toBeLessThan(0.1);
  });
});
