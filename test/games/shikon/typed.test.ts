import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { parseLine } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf, replayLine } from '../../../src/games/shikon/rules/state.ts';
import { instruction } from '../../../src/games/shikon/view/news.ts';
import { displaysOf } from '../contract.ts';
import { lesson, level, offered, played, say, screenOf } from './boards.ts';

const { readMoves, form, moveName } = shikon.view;
const read = (text) => readMoves(lesson(4), text);
const LINE = ['c2 e4', 'b3 e3', 'trigger b2', 'trigger e3'];

test.each([
  'c2 e4, b3 e3, trigger b2, trigger e3',
  '  C2 E4\r\nB3 E3\r\nTrigger B2\r\nTRIGGER E3\r\n',
  'c2e4 b3e3 tb2 te3',
  'c2,e4,b3,e3,trigger,b2,trigger,e3',
  'c2 e4, b3 e3, 발동 b2, 発動e3',
  '1. c2→e4; 2. b3-e3; 3) t b2 4: t e3',
  '“C2 to E4”, `b3 e3`, **trigger b2**, trigger e3.',
  'ｃ２　ｅ４、ｂ３　ｅ３、ｔ　ｂ２、ｔ　ｅ３',
  'move c2 to e4 then b3 e3 and trigger b2, then trigger Courage Lv1 on e3',
  'c2를 e4로 옮기고 b3에서 e3으로 이동한 다음 b2 발동, e3을 발동하세요',
  'c 2 e 4, B-3 to E-3, t b 2, t e 3',
  'please move my piece on c2 over to e4, after that b3 e3, activate b2 and finally trig e3',
  'ｃ２　え４、ｂ３　え３、ｂ２はつどう、え３をトリガー',
  'ㅊ2 ㄷ4, ㅠ3 ㄷ3, ㅠ2 트리거, ㄷ3 발동',
  'C2からE4へ、B3をE3に動かしてB2を発動してE3を発動',
])('%j is the same line', (text) => {
  expect(read(text)).toEqual({ ok: true, moves: LINE });
});

test.each([
  ['move c5 to a3', ['c5 a3']],
  ['c5 a3 then e4 b3', ['c5 a3', 'e4 b3']],
  ['c5 a3, e4 b3, then trigger it', ['c5 a3', 'e4 b3', 'trigger b3']],
  ['c5 a3, e4를 b3으로 옮기고 발동', ['c5 a3', 'e4 b3', 'trigger b3']],
])('level 1 takes %j', (text, moves) => {
  expect(readMoves(level(1), text)).toEqual({ ok: true, moves });
});

test('a trigger with no cell takes the piece just moved, and the next move follows it', () => {
  expect(readMoves(lesson(6), 'c4 b3 and trigger, b2 d3 and trigger').moves.join()).toBe(
    lesson(6).puzzle.solution,
  );
});

test.each(
  displaysOf(shikon).map((display) => [display.t.language, display.tileset.layered, display]),
)(
  'in %s (own tiles: %s), what the game says of a step can be typed back',
  (_language, _layered, display) => {
    for (const opening of range(10).map((i) => lesson(i + 1))) {
      const { puzzle } = opening;
      const moves = puzzle.solution.split(',');
      const { steps, boards } = replayLine(puzzle, puzzle.solution);
      const told = steps.map((step, i) => instruction(display, boards[i], step));
      expect(readMoves(opening, told.join(' '))).toEqual({ ok: true, moves });
      expect(readMoves(opening, moveName(opening, puzzle.solution, display.t)).moves).toEqual(
        moves,
      );

      const state = played(opening, ...moves.slice(0, -1));
      for (const { label, action } of offered(screenOf(state, display))) {
        if (action.move && parseLine(boardOf(state).shape, action.move).length > 0)
          expect(readMoves(state, label).moves, label).toEqual(action.move.split(','));
      }
    }
    const example = form(level(1), display).submit.placeholder;
    expect(readMoves(lesson(4), example).moves).toEqual(['b2 c4', 'trigger c4']);
  },
);

test.each([
  ['c2 e4, b3 a1', 'Step 2, `b3 a1`: A1 is tainted.'],
  ['c2 e4, c2 e3', 'Step 2, `c2 e3`: There is no piece on C2.'],
  ['trigger c2', 'Step 1, `trigger c2`: Only a spirit can be triggered.'],
  ['c2 e4 b3', 'Step 2, `b3`: A move needs two cells'],
  ['c2, trigger b2', 'Step 1, `c2`: A move needs two cells'],
  ['trigger', 'Step 1, `trigger`: A move needs two cells, and a trigger needs one.'],
  ['c2 z9', 'Step 1, `c2 z9`: This board has no cell Z9.'],
  ['c2 e4, triger b2', 'Step 2, `triger`: “triger” is neither a cell nor a step'],
  ['c2 ё4, ж3 e3', '“ё4” is neither'],
  ['2c 4e', '“c” is neither'],
  ['undo, c2 e4', '“undo” is neither'],
  ['무르기 c2 e4', '“무르기” is neither'],
  ['?!', 'I found no move in that.'],
])('%j is refused with its step and cause', (text, told) => {
  expect(say(read(text).reason)).toContain(told);
});
