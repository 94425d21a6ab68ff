import type { Stream } from '../../../engine/random.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { Idea } from '../coach/ideas.ts';
import { bestMove, rate } from '../coach/solver.ts';
import type { Puzzle } from '../drills/book.ts';
import { findPuzzle } from '../drills/puzzles.ts';
import { DEFAULT_RULES } from '../rules/rulesets.ts';
import { cardOf, COLOUR, FULL_COUNT, type Position } from '../rules/turn.ts';
import { ideaName } from '../words/names.ts';
import { LESSON_IDS, type LessonId } from './lesson-ids.ts';

export const COURSE_RULES = { rules: DEFAULT_RULES } as const;

/** The basics drill the easiest cases of an idea, with no EGO to weigh. */
const BASICS = {
  suits: {
    idea: 'build',
    isEasy: (position: Position): boolean => {
      const card = cardOf(position, bestMove(position));
      return (
        position.ego === 0 &&
        position.count === FULL_COUNT &&
        !position.streak &&
        !!card &&
        COLOUR[card] === position.suit
      );
    },
  },
  cycles: { idea: 'cash', isEasy: ({ ego, count }: Position): boolean => ego === 0 && count === 1 },
} as const;

const isBasic = (lesson: LessonId): lesson is keyof typeof BASICS => lesson in BASICS;

/** These ideas always have the same answer, so their lessons mix in positions where it is wrong. */
const OPPOSITES: Partial<Record<Idea, Idea>> = { stall: 'cash', 'spend-ego': 'keep-ego' };
const OPPOSITE_CHANCE = 1 / 3;

/** Where both cards are right, a player who always presses First would pass. */
const ONE_ANSWER_CHANCE = 3 / 4;

const hasOneAnswer = (position: Position): boolean =>
  rate(position).filter(({ correct }) => correct).length === 1;

export function lessonPuzzle(lesson: LessonId, rolls: Stream): Puzzle {
  const needsOneAnswer = rolls.chance(ONE_ANSWER_CHANCE);
  const fits = (position: Position): boolean => !needsOneAnswer || hasOneAnswer(position);
  if (isBasic(lesson)) {
    const { idea, isEasy } = BASICS[lesson];
    return findPuzzle(COURSE_RULES, idea, rolls, (position) => isEasy(position) && fits(position));
  }
  const opposite = rolls.chance(OPPOSITE_CHANCE) ? OPPOSITES[lesson] : undefined;
  return findPuzzle(COURSE_RULES, opposite ?? lesson, rolls, fits);
}

export const lessonTitle = (lesson: LessonId): MessageRef =>
  msg('lesson-title', {
    number: LESSON_IDS.indexOf(lesson) + 1,
    name: isBasic(lesson) ? msg(`lesson-${lesson}.name`) : ideaName(lesson),
  });
