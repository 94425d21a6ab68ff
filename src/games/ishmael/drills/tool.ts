import type { Tool, ToolContext, ToolReply } from '../../../engine/extras.ts';
import { stream, type Stream } from '../../../engine/random.ts';
import { refused } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { IDEAS, ideasOf } from '../coach/ideas.ts';
import { ideaOf } from '../coach/reasons.ts';
import { isCostly, ratingOf } from '../coach/solver.ts';
import { LESSON_IDS } from '../course/lesson-ids.ts';
import { lessonPuzzle } from '../course/lessons.ts';
import { noteLessonAnswer } from '../course/progress.ts';
import type { PlayerData } from '../player-data/index.ts';
import { rulesOption } from '../rules/editions.ts';
import { unpack } from '../rules/positions.ts';
import { DEFAULT_RULES, ruledBy, rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { legalMoves, type Move } from '../rules/turn.ts';
import { ideaName } from '../words/names.ts';
import { noteAnswer, type Book, type Drill, type Due, type Focus } from './book.ts';
import { findPuzzle, pickIdea } from './puzzles.ts';
import { answerScreen, figuresScreen, questionScreen } from './screens.ts';

type Context = ToolContext<PlayerData>;

/** A missed position whose time has come goes first, but not two running, unless a theme has just been chosen. */
function revisitOf({ due, answered, drill: last }: Book, { idea, lesson }: Focus): Due | undefined {
  if (lesson || (last?.revisit && last.answer && last.focus.idea === idea)) return undefined;
  return due
    .filter((entry) => entry.at <= answered && (!idea || entry.idea === idea))
    .sort((a, b) => a.at - b.at)[0];
}

function drawDrill(book: Book, ruled: Ruled, focus: Focus, rolls: Stream): Drill {
  const ticket = rolls.int(0, 2 ** 31).toString(36);
  const past = revisitOf(book, focus);
  const { position, mistake } =
    past ??
    (focus.lesson
      ? lessonPuzzle(focus.lesson, rolls)
      : findPuzzle(ruled, focus.idea ?? pickIdea(ruled, book.due, rolls), rolls));
  return { ticket, position, mistake, revisit: past !== undefined, focus };
}

/** An unanswered position is asked again if it is on the theme, so that a hard one cannot be skipped. */
function stillOpen({ drill }: Book, focus: Focus): Drill | undefined {
  if (!drill || drill.answer || drill.focus.lesson !== focus.lesson) return undefined;
  const fits = !focus.idea || ideaOf(unpack(drill.position), drill.mistake) === focus.idea;
  return fits ? { ...drill, focus } : undefined;
}

function ask(context: Context, ruled: Ruled, focus: Focus, notice?: string): ToolReply<PlayerData> {
  if (focus.idea && !ideasOf(ruled).includes(focus.idea))
    return refused(msg('drill-limbus-only', { idea: ideaName(focus.idea) }));
  const book = context.playerData[rulesetIdOf(ruled)];
  const drill =
    stillOpen(book, focus) ?? drawDrill(book, ruled, focus, stream(context.seed, 'drill'));
  return {
    ok: true,
    screen: questionScreen(context, drill, notice),
    playerData: { ...context.playerData, [rulesetIdOf(ruled)]: { ...book, drill } },
    // A second tap on "Next position" must not answer the position that it brings.
    holdsTaps: true,
  };
}

function answer(context: Context, asked: Drill, move: Move): ToolReply<PlayerData> {
  const position = unpack(asked.position);
  const rules = rulesetIdOf(position);
  const right = !isCostly(ratingOf(position, move));
  const book = noteAnswer(context.playerData[rules], asked, move, right);
  const { lesson } = asked.focus;
  const before = context.playerData.course;
  const course = lesson ? noteLessonAnswer(before, lesson, right) : before;
  const drill = {
    ...book.drill,
    passedLesson: lesson && course[lesson]?.passed && !before[lesson]?.passed,
  };
  const playerData = { ...context.playerData, course, [rules]: { ...book, drill } };
  return { ok: true, screen: answerScreen({ ...context, playerData }, drill, move), playerData };
}

const ideaIn = (text: unknown): Focus => ({ idea: IDEAS.find((idea) => idea === text) });

function press(text: string, context: Context): ToolReply<PlayerData> {
  const parts = text.split(' ');
  const ruled = ruledBy(parts[0]);
  const [ticket, chosen] = parts.slice(ruled.rules ? 1 : 0);
  if (ticket === 'next') return ask(context, ruled, ideaIn(chosen));
  if (ticket === 'lesson')
    return ask(context, ruled, { lesson: LESSON_IDS.find((id) => id === chosen) });
  const { drill } = context.playerData[rulesetIdOf(ruled)];
  if (drill && drill.ticket === ticket) {
    if (drill.answer) {
      const screen =
        chosen === 'why'
          ? figuresScreen(context, drill)
          : answerScreen(context, drill, drill.answer);
      return { ok: true, screen };
    }
    const move = legalMoves(unpack(drill.position)).find((legal) => legal === chosen);
    if (move) return answer(context, drill, move);
  }
  return ask(context, ruled, drill?.focus ?? {}, context.t('drill-stale'));
}

export const drillTool: Tool<PlayerData> = {
  name: 'drill',
  description: msg('drill-description'),
  options: [
    rulesOption(DEFAULT_RULES),
    {
      name: 'theme',
      description: msg('drill-theme'),
      kind: 'choice',
      choices: IDEAS.map((value) => ({ value, label: ideaName(value) })),
    },
  ],
  open: ({ rules = DEFAULT_RULES, theme }, context) => ask(context, ruledBy(rules), ideaIn(theme)),
  press,
};
