import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES } from '../../src/app/features.ts';
import { makeCustomId, parseCustomId } from '../../src/discord/custom-id.ts';
import { componentsOf } from '../../src/playground/mock-discord/index.ts';

const ACTIONS = FEATURES.flatMap(({ buttons = {} }) => Object.keys(buttons));

const ids = fc.record(
  {
    action: fc.constantFrom(...ACTIONS),
    session: fc.bigInt(0n, 2n ** 52n).map(Number),
    count: fc.nat(999_999),
    text: fc.string({ maxLength: 55 }),
  },
  { noNullPrototype: true },
);
const SEEDED = { seed: 1, numRuns: 1000 };

test('an id on a posted message keeps its meaning', () => {
  const id = { action: 'move', session: 1_798_027_200_000_000, count: 3, text: 'b2 c4' };
  expect(makeCustomId(id, 1)).toBe('move:hpciaj6yo0:3:1:b2 c4:69q3bn');
});

test('each action has one handler, and those on posted messages still do', () => {
  const posted = `move look aside turn hint form switch rules quit giveup discard same new share replay
    step code take results help start daily resume unfinished finished alone enter rankings ranks
    stats tool data duel party carry poll`;
  expect(ACTIONS).toEqual(expect.arrayContaining(posted.split(/\s+/)));
  expect(ACTIONS).toEqual([...new Set(ACTIONS)]);
});

test('a custom id is read as it was made, and fits Discord', () => {
  fc.assert(
    fc.property(ids, fc.nat(130), (id, slot) => {
      const text = makeCustomId(id, slot);
      expect(text.length).toBeLessThanOrEqual(100);
      expect(parseCustomId(text)).toEqual(id);
    }),
    SEEDED,
  );
});

test('a real id that is cut, or has a character changed, lost or doubled, is not understood', () => {
  const posted = JSON.parse(readFileSync('test/fixtures/format-2.json', 'utf8'))
    .flatMap(({ unfinished, finished, card }) => [unfinished, finished, card])
    .flatMap(componentsOf)
    .map(({ customId, value = customId }) => value);
  expect(posted.filter((id) => !parseCustomId(id))).toEqual([]);
  const damaged = posted.flatMap((id) =>
    Array.from(id, (character, i) => [
      id.slice(0, i),
      ...['', character + character, character === '1' ? '2' : '1'].map(
        (put) => id.slice(0, i) + put + id.slice(i + 1),
      ),
    ]).flat(),
  );
  expect(damaged.length).toBeGreaterThan(1000);
  expect(damaged.filter(parseCustomId)).toEqual([]);
});
