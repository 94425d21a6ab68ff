import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lessonPuzzle } from '../../../src/games/ishmael/course/lessons.ts';
import { LESSON_IDS } from '../../../src/games/ishmael/course/lesson-ids.ts';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { ideasOf } from '../../../src/games/ishmael/coach/ideas.ts';
import { ideaOf } from '../../../src/games/ishmael/coach/reasons.ts';
import { bestMove, rate, ratingOf } from '../../../src/games/ishmael/coach/solver.ts';
import { EXAMPLES } from '../../../src/games/ishmael/course/examples.ts';
import { pollPosition } from '../../../src/games/ishmael/drills/poll.ts';
import { findPuzzle, pickIdea } from '../../../src/games/ishmael/drills/puzzles.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { faultOf, pack, unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { actionOf, blank, buttonFor, finished, plain, t, toolUser, worstMove } from './support.ts';

const { noteEnded, report } = ishmael.extras.playerData;
const limbus = { rules: 'limbus', ego: 2 };

function driller(playerData = blank) {
  const user = toolUser(playerData);
  return Object.assign(user, {
    book: () => user.playerData.limbus,
    position: () => unpack(user.book().drill.position),
    answer: (choose) => user.press(buttonFor(choose(user.position()))),
  });
}

describe('/drill', () => {
  test.each(
    [{}, { rules: 'limbus' }].flatMap((ruled) => ideasOf(ruled).map((idea) => [idea, ruled])),
  )('finds clear positions about %s under %o', (idea, ruled) => {
    for (const i of range(3)) {
      const { position, mistake } = findPuzzle(ruled, idea, stream(`puzzle ${i}`));
      expect(ideaOf(unpack(position), mistake)).toBe(idea);
      expect(rate(unpack(position)).filter(({ correct, cost }) => !correct && cost < 0.15)).toEqual(
        [],
      );
    }
  });

  test('leans to the ideas that are missed', () => {
    const due = Array(20).fill({ idea: 'stall' });
    const picks = range(200).map((i) => pickIdea(limbus, due, stream(`pick ${i}`)));
    expect(picks.filter((idea) => idea === 'stall').length).toBeGreaterThan(90);
  });

  test('a theme opens on its theme, though another position waits, and stays on it', () => {
    const user = driller();
    user.open('drill', { theme: 'cash' });
    user.open('drill', { theme: 'stall' });
    expect(user.answer(bestMove).body).toContain('**Stall with Defend.**');
    user.press('Next');
    expect(user.answer(bestMove).body).toContain('**Stall with Defend.**');
    expect([user.book().streak, user.playerData.simple]).toEqual([2, blank.simple]);
    expect(user.open('drill', { theme: 'stall', rules: 'simple' }).body).toContain(
      'only under the Limbus',
    );
  });

  test('hides the answer, counts a run, and ends it on a miss', () => {
    const user = driller();
    expect(user.open('drill').body).not.toMatch(/best move|cost/);
    expect(user.answer(bestMove).body).toContain('1 in a row');
    expect(user.press('Why?').fields[0].text).toContain('Best');
    user.press('Next');
    expect(user.answer(worstMove).body).toMatch(
      /come back later.\n.* 0 in a row \(your best is 1\)/,
    );
    expect(report(user.playerData, t).fields[0].text).toMatch(
      /Drills answered: 2.*1 of your last 2 right/,
    );
  });

  test('a double tap counts once, and cannot change an answer', () => {
    const user = driller();
    user.open('drill');
    const [right, wrong] = [bestMove, worstMove].map((choose) =>
      actionOf(user.screen, buttonFor(choose(user.position()))),
    );
    const screen = user.act(right);
    expect([user.act(right), user.act(wrong)]).toEqual([screen, screen]);
    expect(user.book()).toMatchObject({ streak: 1, due: [] });
  });

  test('an old message answers nothing, and an open position cannot be skipped', () => {
    const user = driller();
    const old = actionOf(user.open('drill'), 'Defend');
    user.act(old);
    user.press('Next');
    const { playerData } = user;
    expect(user.act(old).body).toContain('did not count');
    user.open('drill');
    fc.assert(
      fc.property(fc.string(), (text) => void user.act({ tool: 'drill', press: `limbus ${text}` })),
      { seed: 1 },
    );
    expect(user.playerData).toEqual(playerData);
  });

  test('a mistake comes back at widening gaps, and its retirement is announced', () => {
    const battle = finished('a', limbus, worstMove);
    const missed = battle.mistakes[0].position;
    const user = driller(
      noteEnded(blank, { ...battle, mistakes: battle.mistakes.slice(0, 1) }, {}),
    );
    expect(user.open('drill').body).toContain('You missed this one before');
    user.answer(worstMove);
    const seen = range(16).map((i) => {
      user.press('Next');
      const retired = user.answer(bestMove).body.includes('retired');
      return user.book().drill.position === missed || retired ? [[i, retired]] : [];
    });
    expect(seen.flat()).toEqual([
      [3, false],
      [12, true],
    ]);
    expect(user.book().due).toEqual([]);
  });

  test("the drill for a player's weakest idea opens on the mistake behind it", () => {
    for (const battle of range(20).map((i) => finished(`weak ${i}`, limbus))) {
      const user = driller(noteEnded(blank, battle, {}));
      user.act(report(user.playerData, t).buttons[0].action);
      const { focus, position } = user.book().drill;
      const behind = battle.mistakes.find(
        (each) => ideaOf(unpack(each.position), each.move) === focus.idea,
      );
      expect(position).toBe(behind.position);
    }
  });
});

describe('/course', () => {
  test.each(LESSON_IDS)('the worked position of "%s" can happen, and shows its idea', (lesson) => {
    const { position, mistake } = EXAMPLES[lesson];
    expect(faultOf(position)).toBeUndefined();
    expect(ideaOf(position, mistake)).toBe({ suits: 'build', cycles: 'cash' }[lesson] ?? lesson);
  });

  test('a lesson is passed when four of the last five are right', () => {
    const user = driller();
    user.open('course');
    user.press('Lesson 1:', 'Start this');
    const passes = [true, false, true, false, true, true, true].map((right, i) => {
      if (i > 0) user.press('Next position');
      return user.answer(right ? bestMove : worstMove).body.includes('You have passed this lesson');
    });
    expect(passes.indexOf(true)).toBe(6);
    expect(user.press('List all lessons').body).toMatch(
      /1 of 11 lessons[^]*Lesson 1.*passed.*\n.*Lesson 2.*next/,
    );
  });

  test.each(['cycles', 'cash', 'setup'])('in "%s", First is often wrong', (lesson) => {
    const wrong = range(30)
      .map((i) => unpack(lessonPuzzle(lesson, stream('first', i)).position))
      .filter((position) => !ratingOf(position, 'first').correct);
    expect(wrong.length).toBeGreaterThanOrEqual(8);
  });

  test('each lesson leads to the next, to the end', () => {
    const user = driller();
    user.open('course');
    for (const number of range(LESSON_IDS.length)) {
      expect(user.press(`Lesson ${number + 1}:`).body).toContain('The best move is');
      for (const label of ['Start this', 'Next', 'Next', 'Next']) {
        user.press(label);
        user.answer(bestMove);
      }
    }
    expect(user.open('course').body).toContain('The course is complete');
  });
});

test('a poll asks what it always has', () => {
  expect(range(16).map((i) => pack(pollPosition(`poll ${i}`)))).toEqual(
    `003000121312L 011020010210L 031101010110L 131100001110L 00202022115L 00311110003L 13001010106L 103001211212L
     10312011007L 10312010006L 23110120007L 10301000029L 11212012002L 12210022119L 103010211312L 04002000013L`.split(
      /\s+/,
    ),
  );
  expect(ishmael.extras.poll('poll 0', plain).choices.map(({ id }) => id)).toEqual([
    'first',
    'second',
    'defend',
    'ego',
  ]);
});
