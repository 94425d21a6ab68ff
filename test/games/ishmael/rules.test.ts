import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists.ts';
import { allSituations, pack, unpack } from '../../../src/games/ishmael/rules/positions.ts';
import {
  COLOUR,
  draw,
  draws,
  MOVES,
  openingOf,
  resolve,
  SUITS,
} from '../../../src/games/ishmael/rules/turn.ts';
import { position } from './support.ts';

const turn = (changes, move, heads) => resolve(position(changes), move, heads);
const always = (card) => ({ card: () => card, suit: (among) => among.at(-1) });

describe('Potency', () => {
  const streak = { streak: true, potency: 1, count: 2 };

  test.each([
    ['a match gives +1', {}, 'first', 1],
    ['a mismatch gives nothing', {}, 'second', 0],
    ['a match on a streak gives +2', streak, 'first', 2],
    ['a mismatch on a streak gives nothing', streak, 'second', 0],
    ['S3 off suit gives +1', { offer: ['S3', 'S1'] }, 'first', 1],
    ['S3 off suit gets no streak bonus', { ...streak, offer: ['S3', 'S1'] }, 'first', 1],
    ['S3 on suit gives +2', { suit: 'blue', offer: ['S1', 'S3'] }, 'second', 2],
    ['S3 on a streak gives +3', { ...streak, suit: 'blue', offer: ['S3', 'S1'] }, 'first', 3],
    ['EGO gives +2 in any suit', { suit: 'blue' }, 'ego', 2],
    ['EGO on a streak gives +3', streak, 'ego', 3],
    ['EGO that discards S3 gets no S3 bonus', { offer: ['S3', 'S1'] }, 'ego', 2],
  ])('%s', (_, changes, move, gain) => {
    expect(turn(changes, move).potency - position(changes).potency).toBe(gain);
  });

  test('Defend gives +1 on heads only, and no streak bonus', () => {
    expect(turn(streak, 'defend', true).potency).toBe(2);
    expect(turn(streak, 'defend', false).potency).toBe(1);
  });

  test('it is capped at 5', () => {
    expect(turn({ potency: 4, count: 1, streak: true }, 'ego').potency).toBe(5);
  });

  test('a match or EGO leaves a streak; a mismatch or Defend breaks it', () => {
    const streaks = MOVES.map((move) => turn(streak, move, true).next.streak);
    expect(streaks).toEqual([true, false, false, true]);
  });
});

describe('the offer', () => {
  test.each(['first', 'second'])('%s discards the other card if its colour differs', (move) => {
    expect(turn({}, move)).toMatchObject({ next: { hand: [] } });
  });

  test.each(['first', 'second'])('%s holds the other card if its colour is the same', (move) => {
    const played = turn({ offer: ['S2', 'S2'] }, move);
    expect(played).toMatchObject({ next: { hand: ['S2'] } });
  });

  test.each(['defend', 'ego'])('%s discards the first, and the second becomes first', (move) => {
    const { next } = turn({}, move);
    expect(draw(next, always('S1'))).toMatchObject({ offer: ['S2', 'S1'], deck: [0, 1, 0] });
  });

  test('an empty deck becomes a fresh six, even while a card is held', () => {
    const { next } = turn({ offer: ['S1', 'S3'], deck: [0, 0, 0] }, 'ego');
    expect(draw(next, always('S3'))).toMatchObject({ offer: ['S3', 'S3'], deck: [3, 2, 0] });
  });
});

describe('the suit', () => {
  test('only Defend changes it within a cycle', () => {
    const suits = MOVES.map((move) => draw(turn({}, move).next, always('S1')).suit);
    expect(suits).toEqual(['red', 'red', 'blue', 'red']);
  });

  test('a new one is any of the three, the old one included', () => {
    const next = draws(turn({}, 'defend').next);
    for (const suit of ['red', 'yellow', 'blue']) {
      const ways = next.filter(({ situation }) => situation.suit === suit);
      expect(sum(ways.map(({ chance }) => chance))).toBeCloseTo(1 / 3, 12);
    }
  });
});

describe('the cycle', () => {
  test('Count falls by one a turn, and 4 Potency does not end it early', () => {
    const played = turn({ potency: 1, count: 2, streak: true }, 'ego');
    expect(played).toMatchObject({ potency: 4, count: 1, endsCycle: false, flips: 0 });
  });

  test('5 Potency ends it early, with five coins', () => {
    const played = turn({ potency: 2, count: 2, streak: true }, 'ego');
    expect(played).toMatchObject({ count: 1, endsCycle: true, flips: 5 });
  });

  test.each([
    [2, 0],
    [3, 3],
    [4, 4],
  ])('Count 0 ends it: %i Potency flips %i coins', (potency, flips) => {
    const played = turn({ potency, count: 1, streak: true }, 'second');
    expect(played).toMatchObject({ endsCycle: true, flips });
  });

  test('a reset clears Bright, the streak and the suit, and keeps the offer and the deck', () => {
    expect(turn({ potency: 2, count: 1 }, 'ego').next).toEqual({
      potency: 0,
      count: 3,
      streak: false,
      suits: SUITS,
      hand: ['S2'],
      deck: [1, 1, 0],
    });
  });
});

test('every position survives packing', () => {
  const positions = [...allSituations(), ...allSituations({ rules: 'limbus' })].map(
    (situation, i) => ({
      ...situation,
      turns: (i % 99) + 1,
      ego: i % 11 === 10 ? null : i % 11,
    }),
  );
  expect(positions.map((each) => unpack(pack(each)))).toEqual(positions);
});

describe('the limbus rules', () => {
  const limbus = (changes, move, heads) => turn({ rules: 'limbus', ...changes }, move, heads);

  test('the next suit is the colour just used, and after Defend one of the other two', () => {
    expect(MOVES.map((move) => limbus({}, move).next.suits)).toEqual([
      ['red'],
      ['yellow'],
      ['yellow', 'blue'],
      ['blue'],
    ]);
  });

  test('EGO gives +1, and matches Blue alone', () => {
    expect(['red', 'blue'].map((suit) => limbus({ suit, streak: true }, 'ego').potency)).toEqual([
      1, 3,
    ]);
  });

  test('Defend discards both cards and ends no cycle, even at Potency 5 and Count 0', () => {
    expect(limbus({ potency: 4, count: 1 }, 'defend', true)).toMatchObject({
      flips: 0,
      next: { potency: 5, count: 0, hand: [] },
    });
    expect(limbus({ potency: 5, count: 0 }, 'second').flips).toBe(5);
  });

  test('a streak outlasts its cycle', () => {
    expect(limbus({ potency: 2, count: 1 }, 'first').next).toMatchObject({
      count: 3,
      streak: true,
    });
  });

  test('the opening suit is the colour of an offered card', () => {
    for (const { situation } of draws(openingOf({ rules: 'limbus' })))
      expect(situation.offer.map((card) => COLOUR[card])).toContain(situation.suit);
  });
});
