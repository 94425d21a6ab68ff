import { FULL_COUNT, type Move, type Position } from '../rules/turn.ts';
import type { LessonId } from './lesson-ids.ts';
import { COURSE_RULES } from './lessons.ts';

interface Example {
  position: Position;
  /** The move that the best one is compared with. */
  mistake: Move;
}

const example = (
  mistake: Move,
  table: Pick<Position, 'suit' | 'offer' | 'deck' | 'turns'> & Partial<Position>,
): Example => ({
  position: { ...COURSE_RULES, ego: 0, potency: 0, count: FULL_COUNT, streak: false, ...table },
  mistake,
});

/** Each lesson's worked position. A test checks that the coach explains it by the lesson's idea. */
export const EXAMPLES: Record<LessonId, Example> = {
  suits: example('second', { suit: 'yellow', offer: ['S2', 'S1'], deck: [1, 1, 0], turns: 3 }),
  cycles: example('second', {
    suit: 'red',
    offer: ['S1', 'S2'],
    deck: [1, 1, 1],
    turns: 7,
    potency: 2,
    count: 1,
    streak: true,
  }),
  build: example('defend', {
    suit: 'red',
    offer: ['S1', 'S2'],
    deck: [1, 1, 1],
    turns: 11,
    ego: 2,
    potency: 1,
    count: 2,
    streak: true,
  }),
  streak: example('second', {
    suit: 'red',
    offer: ['S1', 'S3'],
    deck: [1, 1, 0],
    turns: 7,
    ego: 1,
    potency: 4,
    count: 1,
    streak: true,
  }),
  cash: example('defend', {
    suit: 'yellow',
    offer: ['S1', 'S1'],
    deck: [0, 0, 1],
    turns: 7,
    potency: 4,
    count: 1,
  }),
  setup: example('defend', { suit: 'blue', offer: ['S1', 'S1'], deck: [1, 2, 1], turns: 9 }),
  stall: example('first', {
    suit: 'yellow',
    offer: ['S1', 'S1'],
    deck: [1, 2, 1],
    turns: 8,
    potency: 2,
    count: 1,
  }),
  'give-up': example('defend', {
    suit: 'yellow',
    offer: ['S1', 'S3'],
    deck: [1, 0, 0],
    turns: 7,
    count: 1,
  }),
  'keep-ego': example('ego', {
    suit: 'blue',
    offer: ['S3', 'S2'],
    deck: [2, 1, 0],
    turns: 11,
    ego: 1,
    potency: 2,
    count: 2,
    streak: true,
  }),
  'spend-ego': example('defend', {
    suit: 'blue',
    offer: ['S2', 'S1'],
    deck: [2, 1, 1],
    turns: 10,
    ego: 2,
    potency: 2,
    count: 1,
  }),
  deck: example('first', {
    suit: 'yellow',
    offer: ['S2', 'S3'],
    deck: [3, 1, 0],
    turns: 12,
    ego: 2,
  }),
};
