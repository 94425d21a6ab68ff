// Ishmael's part of /stats.
import type { Report } from '../../../engine/extras.ts';
import { sum } from '../../../engine/lists.ts';
import type { Picture } from '../../../engine/pictures.ts';
import type { Field } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { IDEAS, type Idea } from '../coach/ideas.ts';
import { courseButton } from '../course/actions.ts';
import { LESSON_IDS } from '../course/lesson-ids.ts';
import { passedCount } from '../course/progress.ts';
import { drillAction } from '../drills/actions.ts';
import type { BattleRecord, Book } from '../drills/book.ts';
import { RULESET_IDS, type RulesetId } from '../rules/rulesets.ts';
import { ideaName, rulesName } from '../words/names.ts';
import { hitsText, sentences } from '../words/phrases.ts';
import type { PlayerData } from './index.ts';
import { decisionsIn, lossRate, trendOf } from './trend.ts';

const IDEAS_LISTED = 3;

/** The ideas whose mistakes cost most, worst first. */
const weakestIdeas = (battles: BattleRecord[]): { idea: Idea; lost: number }[] =>
  IDEAS.map((idea) => ({ idea, lost: sum(battles.map(({ byIdea }) => byIdea[idea] ?? 0)) / 100 }))
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, IDEAS_LISTED);

function battlesText(t: Translator, battles: BattleRecord[]): string {
  const figures = {
    loss: hitsText(t, lossRate(battles), 2),
    decisions: decisionsIn(battles),
    battles: battles.length,
  };
  return lines(
    sentences(t, t('report-loss', figures), t(`report-trend.${trendOf(battles)}`)),
    ...weakestIdeas(battles).map(
      ({ idea, lost }) =>
        `- ${t('report-idea', { idea: ideaName(idea), lost: hitsText(t, lost) })}`,
    ),
  );
}

const drillsText = (t: Translator, { answered, recent, longest, due }: Book): string =>
  sentences(
    t,
    answered > 0 && t('report-drills', { answered, longest }),
    recent.length > 0 &&
      t('drills-recent', { right: recent.filter(Boolean).length, recent: recent.length }),
    due.length > 0 && t('drills-due', { due: due.length }),
  );

const chartOf = (t: Translator, rules: RulesetId, battles: BattleRecord[]): Picture => ({
  kind: 'chart',
  description: t('chart-stats', { rules: rulesName({ rules }) }),
  series: [
    {
      style: 'bars',
      colour: 'red',
      points: battles.map((battle, i) => [i + 1, lossRate([battle])]),
    },
  ],
  top: 0.1,
});

export function report(playerData: PlayerData, t: Translator): Report {
  const books = RULESET_IDS.toReversed().map((rules) => ({ rules, ...playerData[rules] }));
  const charted = books.find(({ battles }) => battles.length > 1);
  const picture = charted && chartOf(t, charted.rules, charted.battles);
  const passed = passedCount(playerData.course);
  const fields: Field[] = [
    {
      name: t('course-title'),
      text: passed > 0 ? t('course-passed', { passed, lessons: LESSON_IDS.length }) : '',
    },
    ...books.map((book) => ({
      name: t('report-title', { rules: rulesName(book) }),
      text: lines(
        book.battles.length > 0 && battlesText(t, book.battles),
        drillsText(t, book) || false,
        book === charted && picture && small(picture.description),
      ),
    })),
  ];
  const drills = books.flatMap(({ rules, battles }) =>
    weakestIdeas(battles)
      .slice(0, 1)
      .map(({ idea }) => ({
        // A phone cuts a label that names both the idea and the rules.
        label:
          rules === 'simple'
            ? t('report-drill.simple')
            : t('report-drill', { idea: ideaName(idea) }),
        emoji: '🎯',
        action: drillAction({ rules }, { idea }),
      })),
  );
  return {
    fields: fields.filter(({ text }) => text !== ''),
    buttons: [...drills, courseButton(t)],
    picture,
  };
}
