import { expect, test } from 'vitest';
import { read, suggest } from '../../src/playground/page/command-line.ts';

const option = (type, name, extra = {}) => ({ type, name, description: name, ...extra });
const wards = [
  { name: 'Fixed wards', value: 'fixed' },
  { name: 'Movable', value: 'move' },
];
const commands = [
  {
    name: 'go',
    options: [
      option(3, 'seed'),
      option(4, 'turns'),
      option(3, 'wards', { choices: wards }),
      option(5, 'private'),
    ],
  },
  { name: 'help' },
  { name: 'play', options: [option(3, 'code', { required: true })] },
];

test.each([
  ['/go', {}],
  ['/go seed:amber fox turns:3', { seed: 'amber fox', turns: 3 }],
  ['  /GO  Turns: 3   SEED: Amber  ', { seed: 'Amber', turns: 3 }],
  ['/go amber fox private:TRUE', { seed: 'amber fox', private: true }],
  ['/go turns=3', { turns: 3 }],
  ['/go seed:42 turns:', { seed: '42' }],
  ['/go seed:try this seed: a b:c', { seed: 'try this seed: a b:c' }],
  ['/go wards:fixed wards private:false', { wards: 'fixed', private: false }],
  ['/go wards:"MOVE"', { wards: 'move' }],
])('%s is read', (line, options) => {
  expect(read(line, commands)).toEqual({ name: 'go', options });
});

test.each([
  ['hello', 'only slash commands'],
  ['/stop', 'no /stop command'],
  ['/go turn:3', 'no turn option. It has seed, turns, wards and private'],
  ['/go seed:amber fox turn:3', 'no turn option'],
  ['/go amber prviate:true', 'no prviate option'],
  ['/go turns 3', 'Write turns: with a colon'],
  ['/go turns:3 turns:4', 'given twice'],
  ['/help me', 'takes no options'],
])('%s is explained', (line, error) => {
  expect(read(line, commands).error).toContain(error);
});

test.each([
  ['/', ['/go ', '/help ', '/play code:']],
  ['/H', ['/help ']],
  ['/go seed:a fox t', ['/go seed:a fox turns:']],
  ['/go turns:3 seed:x ', ['/go turns:3 seed:x wards:', '/go turns:3 seed:x private:']],
  ['/go wards:mo', ['/go wards:Movable ']],
  ['/go private:', ['/go private:True ', '/go private:False ']],
])('%j can go on as %j', (line, lines) => {
  expect(suggest(line, commands).map((it) => it.line)).toEqual(lines);
});

test.each(['Seed: amber fox Code: ISH1-0-AMBER-FOX-1234', 'Daily: 2026-12-23\nCode: X'])(
  'a pasted footer, %j, is the code',
  (code) => {
    expect(read(`/play ${code}`, commands)).toEqual({ name: 'play', options: { code } });
  },
);

test('a subcommand is read and suggested as part of the name', () => {
  const cups = [{ name: 'cup start', options: [option(3, 'name')] }, { name: 'cup list' }];
  expect(read('/CUP  Start Spring', cups)).toEqual({
    name: 'cup start',
    options: { name: 'Spring' },
  });
  expect(read('/cup', cups).error).toBe('Choose /cup start or /cup list.');
  expect(suggest('/cup l', cups).map((it) => it.line)).toEqual(['/cup list ']);
});
