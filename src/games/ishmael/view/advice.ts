import { at } from '../../../core/lists.ts';
import type { Page } from '../../../core/screen.ts';
import { lines, paragraphs, small } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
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
  const { words } = display;
  const ranking = ranked(position);
  const rows = ranking.map(({ move, cost, correct }) => {
    const { kozan, full, spent } = outlookOf(position, move);
    const args = {
      move: moveName(position, move),
      // From the rounded cost, so that the figures on the screen add up.
      hits: words.number(Math.max(0, cents(at(ranking, 0).value) - cents(cost)) / 100, 2),
      cost: amount(cost),
      kozan: odds(words, kozan),
      full: odds(words, full),
      spent: words.number(spent, 1),
    };
    return lines(
      `${moveEmoji(display, position, move)} ${words.say(correct ? 'ranking-best' : 'ranking-worse', args)}`,
      small(words.say(position.ego && spent >= 0.05 ? 'ranking-odds-ego' : 'ranking-odds', args)),
    );
  });
  return lines(
    `💡 ${reasonText(words, position, played)}`,
    '',
    ...rows,
    small(words.say('ranking-note')),
  );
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
      display.words.say('you-chose', { move: moveName(position, move) }),
      verdictText(display.words, position, move),
    ),
    summaryText(display, position),
    rankingText(display, position, move),
  );
