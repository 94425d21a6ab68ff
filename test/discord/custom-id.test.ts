import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCustomId, parseCustomId, VERBS } from '../../src/discord/custom-id.ts';

const controls = fc.record(
  {
    action: fc.constantFrom(...VERBS),
    session: fc.bigInt(0n, 2n ** 52n).map(Number),
    count: fc.nat(999_999),
    text: fc.string({ maxLength: 55 }),
  },
  { noNullPrototype: true },
);
const SEEDED = { seed: 1, numRuns: 1000 };

test('an id on a posted message keeps its meaning', () => {
  const control = { action: 'move', session: 1_798_027_200_000_000, count: 3, text: 'b2 c4' };
  expect(makeCustomId(control, 1)).toMatchInlineSnapshot(`"move:hpciaj6yo0:3:1:b2 c4:69q3bn"`);
});

test('a control survives its id, which fits Discord', () => {
  fc.assert(
    fc.property(controls, fc.nat(130), (control, slot) => {
      const id = makeCustomId(control, slot);
      expect(id.length).toBeLessThanOrEqual(100);
      expect(parseCustomId(id)).toEqual(control);
    }),
    SEEDED,
  );
});

test('a cut or altered id is no control', () => {
  fc.assert(
    fc.property(controls, fc.nat(), fc.string({ maxLength: 2 }), (control, where, junk) => {
      const id = makeCustomId(control, 0);
      const i = where % id.length;
      const altered = id.slice(0, i) + junk + id.slice(i + 1);
      expect(parseCustomId(id.slice(0, i))).toBeUndefined();
      if (altered !== id) expect(parseCustomId(altered)).toBeUndefined();
    }),
    SEEDED,
  );
});

test('arbitrary text is no control', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => parseCustomId(text) === undefined),
    SEEDED,
  );
});
