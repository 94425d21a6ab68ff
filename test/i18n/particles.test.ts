import { expect, test } from 'vitest';
import { withParticle } from '../../src/i18n/particles.ts';

test.each([
  ['송학', '을', '를', '송학을'],
  ['억새', '을', '를', '억새를'],
  ['**청벚꽃**', '이', '가', '**청벚꽃**이'],
  ['이스마엘', '으로', '로', '이스마엘로'],
  ['송학', '으로', '로', '송학으로'],
  ['S1', '을', '를', 'S1을'],
  ['S2', '을', '를', 'S2를'],
  ['C3', '으로', '로', 'C3으로'],
  ['C7', '으로', '로', 'C7로'],
  ['20', '이', '가', '20이'],
  ['33%', '은', '는', '33%는'],
  ['EGO', '을', '를', 'EGO를'],
  ['DM', '이', '가', 'DM이'],
  ['Alice', '이', '가', 'Alice이(가)'],
  ['Alice', '으로', '로', 'Alice(으)로'],
])('%s with %s or %s', (word, afterConsonant, afterVowel, expected) => {
  expect(withParticle([word, afterConsonant, afterVowel])).toBe(expected);
});
