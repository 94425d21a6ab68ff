import { expect, test } from 'vitest';
import { reasonText } from '../../../src/games/ishmael/view/advice.ts';
import { hint, history, position, t, view } from './support.ts';

test('on "amber fox", after EGO and First, the advice is to give the cycle up', () => {
  const line = ['ego', 'first', 'defend'];
  const states = history(
    'amber fox',
    { rules: 'limbus', ego: 2 },
    ({ turns }) => line[12 - turns] ?? 'first',
  );
  const advice = /Give this cycle up\.\*\* Second card \(Red\) ends it.* Defend drags/;
  expect(hint(states[2]).body).toMatch(advice);
  expect(view(states[3]).body).toMatch(
    /cycle up\*\*: the Red card would have ended it.* Defend dragged/,
  );
});

test('a call that no idea explains is said to be subtle', () => {
  const late = { rules: 'limbus', turns: 3, ego: 1, suit: 'yellow', potency: 2, count: 0 };
  expect(reasonText(t, position({ ...late, offer: ['S1', 'S1'], deck: [2, 2, 1] }), 'ego')).toBe(
    'This is a subtle call: Defend is better than EGO, but no single idea explains it.',
  );
});

test('a card that makes sure of the Blue suit sets up a match for EGO', () => {
  const table = { rules: 'limbus', turns: 11, potency: 1, count: 2, streak: true };
  expect(
    reasonText(t, position({ ...table, offer: ['S2', 'S3'], deck: [2, 0, 0] }), 'defend'),
  ).toMatch(/Set up a match.*Blue suit, where EGO matches, is likelier after Second/);
});

test('a copy of the best card is not offered as another move', () => {
  const twins = position({ rules: 'limbus', offer: ['S1', 'S1'] });
  expect(hint({ turns: 12, position: twins }).body).toContain(
    'First card (Red).** Your second card is a copy, and does the same.\n',
  );
});

test('a battle that can score no more needs no reason', () => {
  expect(hint({ turns: 12, position: position({ turns: 1 }) }).body).toContain(
    'no Kōzan can be reached',
  );
});
