import { shikon } from '../../../src/games/shikon/index.ts';
import { lesson, say } from './boards.ts';

import { expect, test } from 'vitest';
const read = (text) => shikon.view.readMoves(lesson(4), text);
const LINE = ['c2 e4', 'b3 e3', 'trigger b2', 'trigger e3'];

test.each([
  'c2 e4, b3 e3, trigger b2, trigger e3',
  '  C2 E4\r\nB3 E3\r\nTrigger B2\r\nTRIGGER E3\r\n',
  'c2e4 b3e3 tb2 te3',
  'c2 e4, b3 e3, 발동 b2, 発動e3',
  '1. c2→e4; 2. b3-e3; 3) t b2 4: t e3',
  '“C2 to E4”, `b3 e3`, **trigger b2**, trigger e3.',
  'ｃ２　ｅ４、ｂ３　ｅ３、ｔ　ｂ２、ｔ　ｅ３',
])('%j is the same line', (text) => {
  expect(read(text)).toEqual({ ok: true, moves: LINE });
});

test.each([
  ['c2 e4, b3 a1', 'Nothing was played. Step 2, `b3 a1`: A1 is tainted.'],
  ['c2 e4, c2 e3', 'Nothing was played. Step 2, `c2 e3`: There is no piece on C2.'],
  ['trigger c2', 'Step 1, `trigger c2`: Only a spirit can be triggered.'],
  ['c2 e4 b3', 'Step 2, `b3`: A step is two cells'],
  ['c2 z9', 'Step 1, `c2 z9`: That is not a move on this board.'],
  ['?!', 'I found no move in that.'],
])('%j is refused with its step and cause', (text, told) => {
  expect(say(read(text).reason)).toContain(told);
});
