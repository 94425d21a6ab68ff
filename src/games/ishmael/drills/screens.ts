import type { ToolContext } from '../../../engine/extras.ts';
import type { Button, GlobalAction, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lessonButton, mapButton } from '../course/actions.ts';
import { lessonTitle } from '../course/lessons.ts';
import { nextLesson, PASS } from '../course/progress.ts';
import type { PlayerData } from '../player-data/index.ts';
import { unpack } from '../rules/positions.ts';
import { rulesetIdOf } from '../rules/rulesets.ts';
import type { Move } from '../rules/turn.ts';
import { answerText, whyPage } from '../view/advice.ts';
import { whyButton } from '../view/board.ts';
import { moveButtons, positionText } from '../view/table.ts';
import { COACH_COLOUR, SUIT_COLOUR } from '../view/tiles.ts';
import { ideaName } from '../words/names.ts';
import { sentences } from '../words/phrases.ts';
import { drillAction, drillPress } from './actions.ts';
import type { Book, Drill } from './book.ts';

type Context = ToolContext<PlayerData>;

const bookOf = ({ playerData }: Context, { position }: Drill): Book =>
  playerData[rulesetIdOf(unpack(position))];

function titleOf(t: Translator, { focus: { idea, lesson } }: Drill): string {
  if (lesson) return t(lessonTitle(lesson));
  return idea ? t('drill-title.idea', { idea: ideaName(idea) }) : t('drill-title');
}

/** How far the lesson is from passed, or else the run of right answers. */
function standingText(context: Context, drill: Drill): string {
  const { t, playerData } = context;
  const { lesson } = drill.focus;
  if (!lesson) {
    const { streak, longest } = bookOf(context, drill);
    return t('drill-run', { streak, longest });
  }
  if (drill.passedLesson) return t('lesson-passed');
  const { recent = [], passed = false } = playerData.course[lesson] ?? {};
  return sentences(
    t,
    recent.length > 0 &&
      t('drills-recent', { right: recent.filter(Boolean).length, recent: recent.length }),
    passed ? t('lesson-passed.earlier') : t('lesson-goal', PASS),
  );
}

export function questionScreen(
  context: Context,
  drill: Drill,
  notice?: string,
): Screen<GlobalAction> {
  const { t } = context;
  const position = unpack(drill.position);
  return {
    title: titleOf(t, drill),
    body: paragraphs(
      lines(
        notice,
        standingText(context, drill),
        drill.revisit && t('drill-revisit'),
        t('drill-question'),
      ),
      positionText(context, position),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: moveButtons(context, position, (move) => drillPress(position, drill.ticket, move)),
  };
}

function onwardButtons({ t, playerData }: Context, drill: Drill): Button<GlobalAction>[] {
  const next = drill.passedLesson ? nextLesson(playerData.course) : undefined;
  const another = {
    label: t('drill-next'),
    action: drillAction(unpack(drill.position), drill.focus),
  };
  return [
    { ...(next ? lessonButton(t, next) : another), style: 'primary' },
    ...(drill.focus.lesson ? [mapButton(t)] : []),
  ];
}

export function answerScreen(context: Context, drill: Drill, answer: Move): Screen<GlobalAction> {
  const { t } = context;
  const position = unpack(drill.position);
  const { due } = bookOf(context, drill);
  const returns = due.some((entry) => entry.position === drill.position);
  return {
    title: titleOf(t, drill),
    body: paragraphs(
      answerText(context, position, answer, drill.mistake),
      lines(
        drill.retired ? t('drill-retired') : returns && !drill.focus.lesson && t('drill-returns'),
        standingText(context, drill),
      ),
    ),
    colour: COACH_COLOUR,
    rows: [
      [...onwardButtons(context, drill), whyButton(t, drillPress(position, drill.ticket, 'why'))],
    ],
  };
}

export const figuresScreen = (context: Context, drill: Drill): Screen<GlobalAction> => ({
  ...whyPage(context, unpack(drill.position)),
  rows: [onwardButtons(context, drill)],
});
