import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { solve } from '../../src/cli/solve.ts';

const POSITION = {
  turns: 9,
  ego: 0,
  suit: 'yellow',
  potency: 0,
  count: 3,
  streak: false,
  offer: ['S1', 'S1'],
  deck: [2, 2, 1],
};
const ANSWER = { values: { first: 7.043981998, second: 7.043981998, defend: 8.177668665 } };

const line = (changes = {}) => JSON.stringify({ ...POSITION, ...changes });

async function run(input) {
  const [out, errors] = [[], []];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(JSON.parse(text)));
  vi.spyOn(console, 'error').mockImplementation((text) => errors.push(text));
  await solve();
  return { out, errors, code: process.exitCode };
}

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

test.each([
  ['a bare position', `${line()}\n`],
  ['a wrapped position', JSON.stringify({ position: POSITION, values: {} })],
  ['blank lines and Windows line ends', `\r\n${line()}\r\n \r\n`],
  ['a byte order mark', `\ufeff${line()}`],
  ['UTF-16', Buffer.from(`\ufeff${line()}\r\n`, 'utf16le')],
  ['other cases and spaces', line({ suit: ' Yellow', offer: ['s1', 'S1 '] })],
])('reads %s', async (_, input) => {
  expect(await run(input)).toEqual({ out: [ANSWER], errors: [], code: undefined });
});

test('values a limbus position', async () => {
  const [reference] = readFileSync('test/fixtures/ishmael-limbus-positions.jsonl', 'utf8').split(
    '\n',
  );
  expect((await run(reference)).out).toEqual([{ values: JSON.parse(reference).values }]);
});

test('values EGO when it is unlimited', async () => {
  const { out } = await run(line({ ego: null, turns: 2 }));
  expect(out[0].values.ego).toBe(4.75);
});

test.each([
  ['{"turns":', 'not valid JSON'],
  ['[1]', 'a position must be a JSON object'],
  [line({ turns: 100 }), 'turns must be a whole number from 1 to 99'],
  [line({ turns: '9' }), 'turns must be a whole number from 1 to 99'],
  [line({ ego: undefined }), 'ego is missing'],
  [line({ ego: -1 }), 'ego must be a whole number from 0 to 9, or null for unlimited'],
  [line({ suit: 'green' }), 'suit must be red, yellow or blue'],
  [line({ offer: ['S1'] }), 'offer'],
  [line({ offer: ['S1', 'S4'] }), 'offer[1] must be S1, S2 or S3'],
  [line({ deck: [1, 0.5, 0] }), 'deck[1] must be a whole number'],
  [line({ potency: 2 }), 'impossible position. Count 3 is the first turn of a cycle'],
  [line({ deck: [0, 0, 2] }), 'impossible position. A deck has only 1 S3'],
])('%s gets an error in its place, and the other lines are answered', async (bad, cause) => {
  const { out, errors, code } = await run([line(), '', bad, line()].join('\n'));
  expect(errors).toEqual([expect.stringContaining(`line 3: ${cause}`)]);
  expect(out).toEqual([ANSWER, { error: errors[0] }, ANSWER]);
  expect(code).toBe(1);
});
