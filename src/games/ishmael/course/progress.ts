import { LESSON_IDS, type LessonId } from './lesson-ids.ts';

/** For each lesson that was begun: whether its latest answers were right, and whether it is passed. */
export type Course = Partial<Record<LessonId, { recent: boolean[]; passed: boolean }>>;

export const PASS = { right: 4, recent: 5 } as const;

/** A lesson stays passed. */
export function noteLessonAnswer(course: Course, lesson: LessonId, right: boolean): Course {
  const recent = [...(course[lesson]?.recent ?? []), right].slice(-PASS.recent);
  const passed = course[lesson]?.passed === true || recent.filter(Boolean).length >= PASS.right;
  return { ...course, [lesson]: { recent, passed } };
}

export const nextLesson = (course: Course): LessonId | undefined =>
  LESSON_IDS.find((id) => !course[id]?.passed);

export const passedCount = (course: Course): number =>
  LESSON_IDS.filter((id) => course[id]?.passed).length;
