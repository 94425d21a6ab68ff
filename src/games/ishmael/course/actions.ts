import type { Button, GlobalAction } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { LessonId } from './lesson-ids.ts';
import { lessonTitle } from './lessons.ts';

export const courseButton = (t: Translator): Button<GlobalAction> => ({
  label: t('course-button'),
  emoji: '🎓',
  action: { kind: 'tool', tool: 'course', press: '' },
});

/** The same, for someone who is in the course already. */
export const mapButton = (t: Translator): Button<GlobalAction> => ({
  ...courseButton(t),
  label: t('course-button.map'),
});

export const lessonButton = (
  t: Translator,
  lesson: LessonId,
): { label: string; action: GlobalAction } => ({
  label: t(lessonTitle(lesson)),
  action: { kind: 'tool', tool: 'course', press: lesson },
});
