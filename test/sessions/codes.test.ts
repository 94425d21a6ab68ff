import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valuesOf } from '../../src/engine/options.ts';
import { makeCode, parseCode } from '../../src/sessions/seeds/codes.ts';
import { parseSeed } from '../../src/sessions/seeds/seeds.ts';
import { codedOptions, gameById, setUp } from '../../src/sessions/seeds/setups.ts';
import { UserError } from '../../src/sessions/user-error.ts';
import { EDITIONS } from '../games/contract.ts';

const ishmael = gameById('ishmael');
const SETUP = setUp(ishmael, 'amber fox 42', { ego: 2 }, 1);
const CODE = makeCode(ishmael, SETUP);

const seeds = fc
  .oneof(fc.string({ unit: 'binary', maxLength: 64 }), fc.stringMatching(/^[a-z0-9 ]{1,64}$/))
  .map(parseSeed)
  .filter(Boolean);

const codeds = fc
  .constantFrom(...EDITIONS)
  .chain(({ game, rules }) =>
    fc
      .tuple(
        seeds,
        fc.record(
          Object.fromEntries(
            codedOptions(rules).map((option) => [
              option.name,
              fc.option(fc.constantFrom(...valuesOf(option)), { nil: undefined, freq: 2 }),
            ]),
          ),
        ),
      )
      .map(([seed, options]) => ({ game, setup: setUp(game, seed, options, rules.edition) })),
  );

function outcome(text) {
  try {
    return parseCode(text);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

test('released codes keep their spelling', () => {
  const codes = [
    ['ishmael', 'amber fox 42', {}],
    ['ishmael', 'amber fox 42', { turns: 99, ego: 9 }],
    ['bargain', 'kōzan!', {}],
    ['shikon', 'calm pond 10', { difficulty: 'hard', wards: 'fading' }],
    ['shikon', 'any', { lesson: 2 }],
  ].map(([id, seed, options]) => makeCode(gameById(id), setUp(gameById(id), seed, options, 1)));
  expect(codes).toMatchInlineSnapshot(`
    [
      "ISH1-0-AMBER-FOX-42-RS4H",
      "ISH1-1OG-AMBER-FOX-42-FARU",
      "BAR1-1-DF2RTYK1DRGG-44BC",
      "SHI1-A-CALM-POND-10-ES1Z",
      "SHI1-O-LESSON-2XEM",
    ]
  `);
});

test('a code carries its game, options and seed', () => {
  fc.assert(
    fc.property(codeds, (coded) => {
      expect(parseCode(makeCode(coded.game, coded.setup))).toEqual(coded);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  CODE.toLowerCase(),
  ` "${CODE}" `,
  `\`${CODE}\``,
  CODE.replaceAll('-', ' '),
  CODE.replaceAll('-', '–'),
  CODE.replace('-FOX', '-\r\n\u200bFOX'),
  CODE.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0)),
  `🎴 Ishmael · ego 2\n**Alice** · 17 hits\n🟩🟩🟥\n\`${CODE}\` - can you do better?`,
  `/play code:${CODE}.`,
  `${CODE} ${CODE}`,
])('%j is read as the code', (text) => {
  expect(parseCode(text)).toEqual({ game: ishmael, setup: SETUP });
});

test('one slip in a code is noticed, or changes nothing', () => {
  const characters = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- _');
  fc.assert(
    fc.property(codeds, fc.nat(), characters, (coded, where, character) => {
      const code = makeCode(coded.game, coded.setup);
      // Half of the slips fall in the head, which is what marks the text as a code.
      const i = (where >> 1) % (where % 2 ? 7 : code.length);
      const [before, here, after] = [code.slice(0, i), code[i], code.slice(i + 1)];
      for (const slipped of [
        before + character + after,
        before + character + here + after,
        before + after,
        before + after.slice(0, 1) + here + after.slice(1),
      ]) {
        const read = outcome(slipped);
        if (typeof read === 'string') expect(read).toMatch(/mistyped/);
        else expect(read, slipped).toEqual(coded);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a code that is cut short is mistyped, not a seed', () => {
  for (let length = 5; length < CODE.length; length++) {
    expect(outcome(CODE.slice(0, length))).toMatch(/mistyped/);
  }
});

test('a code from a newer edition, or of a game this bot lacks, says so', () => {
  expect(
    outcome(makeCode(ishmael, { ...setUp(ishmael, 'a', { rules: 'limbus' }), edition: 9 })),
  ).toMatch(/newer edition/);
  expect(outcome(makeCode({ ...ishmael, tag: 'NEW' }, SETUP))).toMatch(/newer edition/);
});

test('a code that checks out but that no bot would write is refused', () => {
  expect(
    outcome(makeCode(ishmael, { ...setUp(ishmael, 'a', { rules: 'limbus' }), edition: 0 })),
  ).toMatch(/mistyped/);
  expect(outcome(makeCode(ishmael, { ...SETUP, seed: 'Not Folded' }))).toMatch(/mistyped/);
});

test('two different codes are ambiguous, and an overlong paste is refused', () => {
  const other = makeCode(ishmael, { ...SETUP, seed: 'other' });
  expect(outcome(`${CODE} or ${other}`)).toMatch(/more than one/);
  expect(outcome('x'.repeat(2001))).toMatch(/over 2000/);
});

test.each([
  'bark-at-the-moon',
  'ish',
  'bar1',
  'bar-2024-new-year',
  'bar2024-new-year',
  'shi-shi-shi-shi',
  'win10-is-out-here',
  '1-2-3-4',
])('%j is an ordinary seed', (text) => expect(parseCode(text)).toBeUndefined());

test('any other text is no code, and never a crash', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (text) => {
      expect(outcome(text)).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a released code keeps the curly quote that its seed was typed with', () => {
  const setup = { ...SETUP, seed: 'ahab’s leg' };
  expect(parseCode(makeCode(ishmael, setup)).setup).toEqual(setup);
});
