import { IDEAS } from '../coach/ideas.ts';

/** Two on the basics, then one for each idea. */
export const LESSON_IDS = ['suits', 'cycles', ...IDEAS] as const;
export type LessonId = (typeof LESSON_IDS)[number];
