import { at } from '../../../engine/lists.ts';
import type { Page } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { outlookOf } from '../coach/outlook.ts';
import { ranked } from '../coach/solver.ts';
import { cents } from '../rules/result.ts';
import type { Move, Position } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { odds, reasonText } from '../words/reasons.ts';
import { verdictText } from './recap.ts';
import { summaryText } from './table.ts';
import { COACH_COLOUR, moveEmoji } from './tiles.ts';

/** The reason, then every action from best to worst. */
function rankingText(display: Display, position: Position, played?: Move): string {
  const { t } = display;
  const ranking = ranked(position);
  const rows = ranking.map(({ move, cost, correct }) => {
    const { kozan, full, spent } = outlookOf(position, move);
    const args = {
      move: moveName(position, move),
      // From the rounded cost, so that the figures on the screen add up.
      hits: t.number(Math.max(0, cents(at(ranking, 0).value) - cents(cost)) / 100, 2),
      cost: amount(cost),
      kozan: odds(t, kozan),
      full: odds(t, full),
      spent: t.number(spent, 1),
    };
    return lines(
      `${moveEmoji(display, position, move)} ${t(correct ? 'ranking-best' : 'ranking-worse', args)}`,
      small(t(position.ego && spent >= 0.05 ? 'ranking-odds-ego' : 'ranking-odds', args)),
    );
  });
  return lines(`💡 ${reasonText(t, position, played)}`, '', ...rows, small(t('ranking-note')));
}

export const advicePage = (
  display: Display,
  title: string,
  position: Position,
  note?: string,
): Page => ({
  title,
  body: lines(summaryText(display, position), note, '', rankingText(display, position)),
  colour: COACH_COLOUR,
});

/** A single position, marked: for drills and turns tried again. */
export const answerText = (display: Display, position: Position, move: Move): string =>
  paragraphs(
    lines(
      display.t('you-chose', { move: moveName(position, move) }),
      verdictText(display.t, position, move),
    ),
    summaryText(display, position),
    rankingText(display, position, move),
  );
