import type { Page } from '../../../core/screen.ts';
import { lines, percent } from '../../../core/english.ts';
import { outlookOf } from '../coach/outlook.ts';
import { reasonFor } from '../coach/reasons.ts';
import { ranked, TIE } from '../coach/solver.ts';
import type { Move, Position } from '../rules.ts';
import { amount, COACH_COLOUR, moveEmoji, moveLabel, moveName } from './names.ts';
import { verdictText } from './recap.ts';
import { summaryText } from './table.ts';

/** Only what is impossible reads 0%, and only what is certain 100%. */
function odds(chance: number): string {
  if (chance < TIE || chance > 1 - TIE) return percent(chance);
  return percent(Math.min(0.99, Math.max(0.01, chance)));
}

/** The reason, then every action from best to worst. */
function rankingText(position: Position): string {
  const rows = ranked(position).map(({ move, value, cost, correct }) => {
    const { kozan, full, spent } = outlookOf(position, move);
    const name = `${moveEmoji(position, move)} **${moveLabel(position, move)}**`;
    const budget = position.ego && spent >= 0.05 ? ` · uses ${spent.toFixed(1)} EGO` : '';
    const worth = `${value.toFixed(2)} hits · ${correct ? 'best' : `costs ${amount(cost)}`}`;
    return lines(`${name} ${worth}`, `-# Kōzan ${odds(kozan)} · full Kōzan ${odds(full)}${budget}`);
  });
  return lines(
    `💡 ${reasonFor(position)}`,
    '',
    ...rows,
    '',
    '-# Hits are expected in the rest of the battle, Kōzan and EGO in this cycle, with best play.',
  );
}

export const advicePage = (title: string, position: Position, note?: string): Page => ({
  title,
  body: lines(summaryText(position), note, '', rankingText(position)),
  colour: COACH_COLOUR,
});

/** A single position, marked: for drills and turns tried again. */
export const answerText = (position: Position, move: Move): string =>
  lines(
    `You chose ${moveName(position, move)}.`,
    verdictText(position, move),
    '',
    summaryText(position),
    '',
    rankingText(position),
  );
