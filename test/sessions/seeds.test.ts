import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { parseCode } from '../../src/sessions/seeds/codes.ts';
import { newSeed, parseSeed } from '../../src/sessions/seeds/seeds.ts';

test.each([
  'Amber Fox',
  '  amber \t  fox\r\n',
  '"amber fox"',
  "'AMBER FOX'",
  '`amber fox`',
  '```amber fox```',
  '“amber fox”',
  '" `amber fox` "',
  '「amber fox」',
  '||amber fox||',
  '**amber fox**',
  '***__amber fox__***',
  '~~`amber fox`~~',
  '> amber fox',
  '-# amber fox',
  'Seed: amber fox',
  '**Seed:** ||amber fox||',
  'seed:"amber fox"',
  'ａｍｂｅｒ　ＦＯＸ',
  'am\u200bber\u00a0fox\ufeff',
  '\u202eamber\u00ad fox\u2800\u3164',
])('%j is the seed "amber fox"', (typed) => {
  expect(parseSeed(typed)).toBe('amber fox');
});

test('case folds beyond ASCII, and accents are one however they are typed', () => {
  expect(parseSeed('STRASSE')).toBe(parseSeed('Straße'));
  expect(parseSeed('ΟΔΟΣ')).toBe(parseSeed('οδοσ'));
  expect(parseSeed('cafe\u0301')).toBe('café');
});

test('a quote that does not surround the seed is part of it', () => {
  expect(parseSeed("ahab's")).toBe("ahab's");
  expect(parseSeed("'tis")).toBe("'tis");
});

test.each(['', '   ', '""', '\u200b'])('%j is no seed', (typed) => {
  expect(parseSeed(typed)).toBeUndefined();
});

test('the limit is 64 characters, however many bytes they take or fold into', () => {
  expect(parseSeed(`"${'x'.repeat(64)}"`)).toBe('x'.repeat(64));
  expect(parseSeed('🐋'.repeat(64))).toBe('🐋'.repeat(64));
  expect(parseSeed('ß'.repeat(64))).toBe('ss'.repeat(64));
  expect(() => parseSeed('x'.repeat(65))).toThrow(/up to 64 characters. That has 65/);
});

test('a seed as the bot shows it is the same seed when typed back', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 20 }), (text) => {
      const seed = parseSeed(text);
      expect(parseSeed(seed ?? '')).toBe(seed);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a made seed is two short words and a number', () => {
  for (const seed of range(200).map(newSeed)) {
    expect(seed).toMatch(/^[a-z]{3,5} [a-z]{3,5} \d\d$/);
    expect(parseCode(seed)).toBeUndefined();
  }
});

test.each([
  ["ahab's leg", ['Ahab’s leg', 'ahab‘s leg', 'ahab´s leg', 'ahabʼs leg']],
  ['pip--pop', ['pip—pop']],
  ['pip-pop', ['pip–pop', 'pip‑pop', 'ｐｉｐーｐｏｐ']],
  ['say "hi" now', ['say “hi” now', 'say „hi“ now']],
  ['a.b,c/d~e...', ['a。b、c・d〜e…']],
  ['snake_case_name', ['snake\\_case\\_name']],
  ['ラーメン・2*3', ['ﾗｰﾒﾝ･2*3']],
])('%j is the same seed however it arrives', (typed, arrivals) => {
  for (const text of [typed, ...arrivals]) expect(parseSeed(text)).toBe(typed);
});
