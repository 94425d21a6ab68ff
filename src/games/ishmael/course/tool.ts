import type { Tool, ToolContext } from '../../../engine/extras.ts';
import type { GlobalAction, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { drillAction, drillButton } from '../drills/actions.ts';
import type { PlayerData } from '../player-data/index.ts';
import { FULL_COUNT, FULL_POTENCY, KOZAN_POTENCY } from '../rules/turn.ts';
import { adviceText } from '../view/advice.ts';
import { positionText } from '../view/table.ts';
import { COACH_COLOUR } from '../view/tiles.ts';
import { sentences } from '../words/phrases.ts';
import { lessonButton, mapButton } from './actions.ts';
import { EXAMPLES } from './examples.ts';
import { LESSON_IDS, type LessonId } from './lesson-ids.ts';
import { COURSE_RULES, lessonTitle } from './lessons.ts';
import { nextLesson, PASS, passedCount, type Course } from './progress.ts';

function mapLine(t: Translator, course: Course, id: LessonId): string {
  const lesson = lessonTitle(id);
  const { passed = false, recent = [] } = course[id] ?? {};
  if (passed) return t('map-lesson.passed', { lesson });
  const right = recent.filter(Boolean).length;
  if (recent.length > 0) return t('map-lesson.begun', { lesson, right, recent: recent.length });
  return t(id === nextLesson(course) ? 'map-lesson.next' : 'map-lesson', { lesson });
}

function mapScreen({ t, playerData: { course } }: ToolContext<PlayerData>): Screen<GlobalAction> {
  const next = nextLesson(course);
  return {
    title: t('course-title'),
    body: paragraphs(
      sentences(
        t,
        t('course-passed', { passed: passedCount(course), lessons: LESSON_IDS.length }),
        next ? t('course-intro', PASS) : t('course-done'),
      ),
      lines(...LESSON_IDS.map((id) => mapLine(t, course, id))),
    ),
    colour: COACH_COLOUR,
    rows: [
      { placeholder: t('course-menu'), items: LESSON_IDS.map((id) => lessonButton(t, id)) },
      [
        { ...(next ? lessonButton(t, next) : drillButton(t, COURSE_RULES)), style: 'primary' },
        { label: t('course-battle'), action: { kind: 'start', options: COURSE_RULES } },
      ],
    ],
  };
}

function lessonScreen(display: Display, lesson: LessonId): Screen<GlobalAction> {
  const { t } = display;
  const { position, mistake } = EXAMPLES[lesson];
  return {
    title: t(lessonTitle(lesson)),
    body: paragraphs(
      t(`lesson-${lesson}`, { count: FULL_COUNT, full: FULL_POTENCY, enough: KOZAN_POTENCY }),
      lines(t('lesson-example'), positionText(display, position)),
      adviceText(t, position, mistake),
    ),
    colour: COACH_COLOUR,
    rows: [
      [
        {
          label: t('lesson-drills'),
          style: 'primary',
          action: drillAction(COURSE_RULES, { lesson }),
        },
        mapButton(t),
      ],
    ],
  };
}

export const courseTool: Tool<PlayerData> = {
  name: 'course',
  description: msg('course-description'),
  options: [],
  open: (_options, context) => ({ ok: true, screen: mapScreen(context) }),
  press(text, context) {
    const lesson = LESSON_IDS.find((id) => id === text);
    return { ok: true, screen: lesson ? lessonScreen(context, lesson) : mapScreen(context) };
  },
};
