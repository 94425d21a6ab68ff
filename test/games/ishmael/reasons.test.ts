// Reads each reason as a player would, and checks every phrase against a second, plainer model
// of the rules. A phrase that has no check fails the test.
import { expect, test } from 'vitest';
import { reasonFor } from '../../../src/games/ishmael/coach/reasons.ts';
import { rate } from '../../../src/games/ishmael/coach/solver.ts';
import { allSituations } from '../../../src/games/ishmael/rules/positions.ts';
import { position, words } from './support.ts';

const CARD = { red: 'S1', yellow: 'S2', blue: 'S3' };
const spread = ([a, b, c]) =>
  [...'1'.repeat(a), ...'2'.repeat(b), ...'3'.repeat(c)].map((n) => `S${n}`);

function model(p, move) {
  const card = { first: p.offer[0], second: p.offer[1] }[move];
  const matched = move === 'ego' || card === CARD[p.suit];
  const gain = (move === 'ego' ? 2 : +matched) + +(card === 'S3') + +(matched && p.streak);
  const potency = Math.min(5, p.potency + gain);
  const ends = potency === 5 || p.count === 1;
  const hand = !card || p.offer[0] === p.offer[1] ? [p.offer[1]] : [];
  return { card, matched, potency, ends, hand, coins: ends && potency >= 3 ? potency : 0 };
}

function offerChance(wanted, hand, pile) {
  if (hand.length === 2) return +hand.includes(wanted);
  const cards = pile.length ? pile : spread([3, 2, 1]);
  const each = cards.map((card, i) => offerChance(wanted, [...hand, card], cards.toSpliced(i, 1)));
  return each.reduce((a, b) => a + b) / cards.length;
}

function matchPercent(p, move) {
  const { hand, ends } = model(p, move);
  const wanted = move === 'defend' || ends ? Object.values(CARD) : [CARD[p.suit]];
  const total = wanted.reduce((all, card) => all + offerChance(card, hand, spread(p.deck)), 0);
  return (100 * total) / wanted.length;
}

const near = (shown, exact) => Math.abs(shown - exact) <= 0.5 + 1e-9;
const coins = (text) => (text === 'a full Kōzan' ? 5 : Number(/\d/.exec(text)[0]));
const isSuit = ({ p }, name) => name.toLowerCase() === p.suit;
const goesOn = ({ p, turn }) => !turn.ends && p.turns > 1;
const canFire = ({ p, values }) =>
  Object.keys(values).some((move) => model(p, move).coins) || p.potency >= 2;
const KOZAN = '(a full Kōzan|a Kōzan of \\d coins)';

/** Each takes the case and the pattern's groups. */
const CLAIMS = Object.entries({
  'No Kōzan can be reached before the battle ends, so any action will do': ({ values }) =>
    Object.values(values).every((value) => value === 0),
  'Every action is worth the same here': ({ values, best }) =>
    Object.values(values).every((value) => best - value <= 1e-9),
  '^(?:First|Second|Defend|EGO)(?: \\((S\\d)\\))?:': ({ values, best, move, turn }, card) =>
    best - values[move] <= 1e-9 && card === turn.card,
  [`${KOZAN} is safe, and heads adds one more coin`]: ({ move, turn }, kozan) =>
    move === 'defend' && turn.coins === coins(kozan) && turn.coins < 5,
  [`heads, a 1 in 2 chance, lifts Potency to (\\d) and fires ${KOZAN}`]: (c, to, kozan) =>
    c.move === 'defend' && c.p.count === 1 && +to === c.p.potency + 1 && coins(kozan) === +to,
  [`\\+(\\d) makes Potency (\\d) and fires ${KOZAN} now`]: ({ p, turn }, gain, to, kozan) =>
    turn.potency === +to && p.potency + +gain === +to && turn.coins === coins(kozan),
  [`${KOZAN} is safe`]: ({ turn }, kozan) => turn.coins === coins(kozan),
  'without spending EGO': ({ p, move }) => p.ego > 0 && move !== 'ego',
  'nothing reaches 3 Potency in this cycle': (c) => c.p.count === 1 && !canFire(c),
  'rescuing this cycle would cost more later than it scores now': (c) =>
    c.turn.ends &&
    !c.turn.coins &&
    canFire(c) &&
    Object.keys(c.values).every((m) => !model(c.p, m).coins || c.best - c.values[m] > 1e-9),
  'for the next( cycle)?': ({ p, turn }) => turn.ends && p.turns > 1,
  'holds (S\\d)': ({ turn }, card) => turn.hand[0] === card,
  'clears both cards': ({ turn }) => turn.hand.length === 0,
  'is free in this battle': ({ p }) => p.ego === null,
  'you have a use for every turn that is left': ({ p }) => p.ego >= p.turns,
  'neither card matches (\\w+)': (c, suit) =>
    isSuit(c, suit) && !c.p.offer.includes(CARD[c.p.suit]),
  'S3 gives \\+1 even off suit': ({ p, turn }) => turn.card === 'S3' && p.suit !== 'blue',
  'where Defend has only a coin': ({ p }) => model(p, 'defend').potency === p.potency,
  '(?:EGO )?gives \\+(\\d)': ({ p, turn }, gain) => turn.potency - p.potency === +gain,
  'matches (\\w+) for \\+(\\d)': (c, suit, gain) =>
    isSuit(c, suit) && c.turn.matched && c.turn.potency - c.p.potency === +gain,
  '(starts a|keeps the) streak': (c, verb) =>
    c.turn.matched && goesOn(c) && c.p.streak === (verb === 'keeps the'),
  'a sure match next turn': (c) => goesOn(c) && matchPercent(c.p, c.move) > 100 - 1e-9,
  'a matching card next turn (\\d+)% of the time': (c, share) =>
    goesOn(c) && near(share, matchPercent(c.p, c.move)),
  'against (\\d+)% after (First|Second) \\((S\\d)\\)': ({ p, move }, share, name, card) =>
    model(p, name.toLowerCase()).card === card &&
    near(share, matchPercent(p, name.toLowerCase())) &&
    share < matchPercent(p, move),
  'so EGO could take Potency to (\\d) next turn': (c, to) =>
    goesOn(c) && c.p.ego !== 0 && Math.min(5, c.turn.potency + 3) === +to,
  'no (\\w+) card is on offer or left in the deck': (c, suit) =>
    isSuit(c, suit) && ![...c.p.offer, ...spread(c.p.deck)].includes(CARD[c.p.suit]),
  'a new suit gives': ({ move }) => move === 'defend',
  'has a 1 in 2 chance of \\+1': ({ move }) => move === 'defend',
  'EGO is worth more later': ({ p, values, best }) => p.ego > 0 && best - values.ego > 1e-9,
  'keeps the (\\w+) suit': (c, suit) => isSuit(c, suit) && goesOn(c) && c.move !== 'defend',
  'gains nothing now': ({ p, turn }) => turn.potency === p.potency,
}).map(([pattern, holds]) => [new RegExp(pattern), holds]);

function falsehoods(p) {
  const reason = words.say(reasonFor(p));
  const values = Object.fromEntries(rate(p).map(({ move, value }) => [move, value]));
  const move = /^\w+/.exec(reason)[0].toLowerCase();
  const facts = { p, move, values, best: Math.max(...Object.values(values)), turn: model(p, move) };
  let rest = reason;
  const wrong = CLAIMS.flatMap(([pattern, holds]) => {
    const [phrase, ...groups] = pattern.exec(rest) ?? [];
    rest = rest.replace(pattern, '');
    return phrase && !holds(facts, ...groups) ? [phrase] : [];
  });
  const unchecked = rest.replace(/\b(and|but|it|this|with|for)\b|[ ,.]/g, '');
  return wrong.length || unchecked ? [{ p, reason, wrong, unchecked }] : [];
}

test.each([
  [1, 1],
  [2, 0],
  [2, 2],
  [3, 1],
  [4, 1],
  [5, null],
  [7, 3],
  [5, 2],
  [9, 0],
  [12, 2],
  [30, 9],
  [99, 1],
])('every reason is true with %i turns and EGO %s', (turns, ego) => {
  const wrong = allSituations().flatMap((situation) => falsehoods({ ...situation, turns, ego }));
  expect(wrong.slice(0, 3)).toEqual([]);
});

test('a dead suit is named as the reason to Defend', () => {
  expect(words.say(reasonFor(position({ suit: 'blue', ego: 0 })))).toBe(
    'Defend: no Blue card is on offer or left in the deck, and a new suit gives a matching card next turn 50% of the time.',
  );
});
