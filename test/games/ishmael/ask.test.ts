import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDeck } from '../../../src/games/ishmael/coach/deck-text.ts';
import { readTyped, withCardNames } from '../../../src/games/ishmael/coach/typed.ts';
import { hint, position, toolUser } from './support.ts';

const asked = { suit: 'yellow', first: 'S1', second: 'S1', potency: 0, count: 3 };
const ask = (changes) => toolUser().open('coach', { ...asked, rules: 'simple', ...changes });

test('advises for the limbus rules unless told otherwise', () => {
  const real = { suit: 'Red', first: 'S1', second: 'S2', potency: 1, count: 1 };
  const user = toolUser();
  expect(user.open('coach', real).body).not.toContain('best move is EGO');
  const worst = user.press('Why?').fields.at(-1);
  expect([worst.name, worst.text]).toEqual(['🔮 EGO', expect.stringMatching(/Costs 2\.[23]/)]);
  expect(user.open('coach', { ...real, rules: 'simple' }).body).toContain('best move is EGO');
});

test('answers as Hint does, and assumes nothing when told everything', () => {
  const { body } = ask({ streak: false, ego: '0', turns: 9, deck: '2 2 1' });
  const same = position({ turns: 9, ego: 0, suit: 'yellow', offer: ['S1', 'S1'], deck: [2, 2, 1] });
  expect(body.endsWith(hint({ turns: 12, position: same, marks: '' }).body)).toBe(true);
  expect(body).toContain('The best move is Defend');
});

test('names what a half-given position lacks', () => {
  expect(toolUser().open('coach', { suit: 'red', first: 'S1', count: 3 }).body).toContain(
    'needs `second` and `potency`',
  );
});

test.each([
  [
    'first',
    'S3',
    [
      'sakura',
      'saku',
      'Sakura Sen',
      '벚꽃',
      '사쿠라',
      '3스',
      'サクラ',
      'ｻｸﾗ',
      '桜',
      'b',
      '青の札',
      '파랑색',
      'sk3',
    ],
  ],
  ['first', 'S1', ['tsuru', 'crane', 'pine', '츠루', '빨간색', 'つる', '鶴', 's 1', 'Skill 1']],
  ['second', 'S2', ['susuki', 'misdir', '억새', '노란', 'ススキ', '芒', '黄色', 'スキル2']],
  ['suit', 'blue', ['sakura', '벚꽃', 'さくら', 'blue suit']],
  ['ego', '0', ['no', 'None', '없음', 'なし', 'no EGO', '0']],
  ['ego', '2', ['2', 'x2', '2 uses left', '2회', '残り２回', 'EGO 2']],
  ['streak', 'false', ['no streak', 'n', '불일치']],
  [
    'ego',
    undefined,
    ['11', '1 1', '1.1', '0.0', '.5', '1/2', '00', '10', '−1', 'ego', '1 no', '>2'],
  ],
  ['first', undefined, ['11', 'S11', 's', 'g', 'skill', 'red blue', 'S1 sakura', '']],
  ['streak', undefined, ['11', 'yes no', 'not']],
])('reads %s as %s', (option, value, texts) => {
  expect(texts.filter((text) => readTyped(option, text) !== value)).toEqual([]);
});

test('takes "ego:yes" for no number, and says what it assumed', () => {
  expect(ask({ ego: 'yes' }).body).toMatch(/Assumed: .*2 EGO left/);
});

test.each([
  '2 tsuru, sakura',
  '츠루 츠루 벚꽃',
  'ツル、鶴、桜',
  '2 reds and blue',
  '2 red cards and 1 blue card',
  '빨강 2장 및 파랑 1장',
  '赤2枚と青1枚',
  'Skill 1, skill1, skill 3',
  '스킬1 스킬1 스킬3',
  'スキル1×2、スキル3',
])('reads the names in the deck %s', (text) =>
  expect(readDeck(withCardNames(text))).toEqual([2, 0, 1]),
);

test.each(['skill 12', '1스킬 3스킬', 'two red', 'no blue'])(
  'does not guess at the deck %s',
  (text) => expect(readDeck(withCardNames(text))).toBeUndefined(),
);

test('says what it assumed', () => {
  const { body } = ask({ count: 2 });
  expect(body).toContain(
    'Assumed: no streak, 2 EGO left, 11 turns left and a deck just shuffled and dealt from.',
  );
  expect(body).toContain('deck: 1 Red, 2 Yellow and 1 Blue');
  expect(ask({ count: 2, potency: 2 }).body).toContain('a streak (this Potency needs one)');
  expect(ask({ ego: 'unlimited' }).body).toContain('unlimited EGO');
  expect(ask({ first: 'S3', second: 'S3' }).body).toContain('deck: 3 Red and 2 Yellow');
});

test.each([
  [{ potency: 1 }, 'first turn of a cycle, so Potency must be 0'],
  [{ streak: true }, 'first turn of a cycle, so there is no streak'],
  [{ count: 2, potency: 3 }, 'at most 2'],
  [{ count: 2, potency: 0, streak: true }, 'at least 1'],
  [{ count: 1, potency: 4, streak: false }, 'there must be a streak'],
  [{ deck: '0 3 0' }, 'only 2 S2, so 3 cannot be left'],
  [{ deck: '2 0 0' }, 'only 3 S1, but this has 2 on offer and 2 undrawn'],
  [{ deck: '3 2 1' }, 'at most 5'],
  [{ deck: '@everyone **hi**' }, /^That deck could not be read[^@*]*$/],
])('refuses %o and names the cause', (changes, cause) => {
  expect(ask(changes).body).toMatch(cause);
});

test.each([
  '2 0 1',
  '2,0,1',
  ' [2, 0, 1] ',
  '201',
  '2/0/1',
  '2-0-1',
  '２　０　１',
  '"S1 S1 S3"',
  's3,s1,s1',
  'S1S1S3',
  'S3, 2 S1',
  'red red blue',
  '2x S1, 1x S3',
  '2 reds and blue',
  'S1 ×2, S3',
  'S1: 2, S2: 0, S3: 1',
  '🔺S1 🔺S1 🔷S3',
])('reads the deck %s', (text) => {
  expect(readDeck(text)).toEqual([2, 0, 1]);
});

test.each(['Empty', 'none', '0', '0 0 0'])('reads %s as an empty deck', (text) => {
  expect(readDeck(text)).toEqual([0, 0, 0]);
});

test.each(['2 1', '1 1 1 1', 'S4', 'S1 green', '-1 2 1', '10 2 1', 'S1 2 S3', 'S12', '?'])(
  'cannot read %s',
  (text) => {
    expect(readDeck(text)).toBeUndefined();
  },
);

test.each([
  { suit: 'Susuki Grass', first: 'red', second: ' tsuru giri', streak: 'No', ego: 'NONE' },
  { suit: 'ＹＥＬＬＯＷ', first: 'S1 Red', second: 'skill 1', streak: false, ego: '０' },
  { suit: '"s2"', first: '1', second: 'S1 Tsuru-giri (Red)', streak: 'false', ego: '0 EGO' },
])('reads %o as a player means it', (typed) => {
  const clean = ask({ streak: 'no', ego: '0', deck: '1 2 1' });
  expect(clean.body).toContain('0 EGO');
  expect(ask({ ...typed, deck: 'Tsuru-giri, 2 Susuki Misdirection and sakura-sen' })).toEqual(
    clean,
  );
});

test.each([
  { first: 'green' },
  { first: 'S1 S2' },
  { streak: 'maybe' },
  { ego: '-1' },
  { ego: '12' },
  { suit: '?' },
])('names what %o can be', (typed) => {
  expect(ask(typed).body).toMatch(
    new RegExp(`^\`${Object.keys(typed)}\` could not be read. It can be`),
  );
});

test('answers a position that only the limbus rules have', () => {
  expect(ask({ rules: 'limbus', potency: 5, count: 0, turns: 1 }).body).toContain(
    'then Kōzan flips 5 coins',
  );
  expect(ask({ potency: 2, count: 0 }).body).toContain('Count 0 would already');
});

test('any deck text is answered or refused', () => {
  const pieces = fc.constantFrom('s', '1', '2', '9', ' ', 'x', 'red', ',', '-');
  const typed = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(typed, (deck) =>
      /best move|could not be read|cannot happen/.test(ask({ deck }).body),
    ),
    { seed: 1, numRuns: 300 },
  );
});
