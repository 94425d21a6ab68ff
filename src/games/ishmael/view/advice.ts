import type { Page } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
import { outlookOf } from '../coach/outlook.ts';
import { reasonFor } from '../coach/reasons.ts';
import { ranked, TIE } from '../coach/solver.ts';
import type { Move, Position } from '../rules/turn.ts';
import { amount, moveLabel, moveName } from '../words/names.ts';
import { COACH_COLOUR, moveEmoji } from './names.ts';
import { verdictText } from './recap.ts';
import { summaryText } from './table.ts';

/** Only what is impossible reads 0%, and only what is certain 100%. */
function odds(words: Words, chance: number): string {
  if (chance < TIE || chance > 1 - TIE) return words.percent(chance);
  return words.percent(Math.min(0.99, Math.max(0.01, chance)));
}

/** The reason, then every action from best to worst. */
function rankingText(words: Words, position: Position): string {
  const rows = ranked(position).map(({ move, value, cost, correct }) => {
    const { kozan, full, spent } = outlookOf(position, move);
    const args = {
      move: moveLabel(position, move),
      hits: words.number(value, 2),
      cost: amount(cost),
      kozan: odds(words, kozan),
      full: odds(words, full),
      spent: words.number(spent, 1),
    };
    return lines(
      `${moveEmoji(position, move)} ${words.say(correct ? 'ranking-best' : 'ranking-worse', args)}`,
      `-# ${words.say(position.ego && spent >= 0.05 ? 'ranking-odds-ego' : 'ranking-odds', args)}`,
    );
  });
  return lines(`💡 ${words.say(reasonFor(position))}`, '', ...rows, '', `-# ${words.say('ranking-note')}`);
}

export const advicePage = (words: Words, title: string, position: Position, note?: string): Page => ({
  title,
  body: lines(summaryText(words, position), note, '', rankingText(words, position)),
  colour: COACH_COLOUR,
});

/** A single position, marked: for drills and turns tried again. */
export const answerText = (words: Words, position: Position, move: Move): string =>
  lines(
    words.say('you-chose', { move: moveName(position, move) }),
    verdictText(words, position, move),
    '',
    summaryText(words, position),
    '',
    rankingText(words, position),
  );
