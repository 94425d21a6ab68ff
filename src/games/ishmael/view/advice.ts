// What the coach says: the best move, its verdict on another, and the figures behind Why?.
import type { Field, Page } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { outlookOf } from '../coach/outlook.ts';
import { reasonFor, temptingMistake } from '../coach/reasons.ts';
import {
  bestMove,
  isCostly,
  ranked,
  ratingOf,
  TIE,
  valueOf,
  type Rating,
} from '../coach/solver.ts';
import { markOf } from '../rules/battle.ts';
import type { Move, Position } from '../rules/turn.ts';
import { ideaName, moveName, pastMoveName, suitName } from '../words/names.ts';
import { hitsText, lossText, odds, sentences } from '../words/phrases.ts';
import { positionText } from './table.ts';
import { COACH_COLOUR, MARK_EMOJI, moveEmoji } from './tiles.ts';

/** Where no idea explains a loss, a smaller one than this is called close and a larger one subtle. */
const CLOSE = 0.15;

/** The one idea that makes the best move better than `other`. A `past` one is told in hindsight. */
export function reasonText(t: Translator, position: Position, other: Move, past = false): string {
  const { best, claim } = reasonFor(position, other);
  const nameOf = past ? pastMoveName : moveName;
  const moves = { best: nameOf(position, best), other: nameOf(position, other) };
  if (!claim) {
    const call = ratingOf(position, other).cost < CLOSE ? 'close' : 'subtle';
    return t(past ? `hindsight-${call}` : `reason-${call}`, moves);
  }
  const { idea, form, suit = position.suit } = claim;
  const id = past ? `hindsight-${idea}.${form}` : `reason-${idea}.${form}`;
  return t(past ? 'hindsight' : 'reason', {
    idea: ideaName(idea),
    text: t(id, { ...moves, suit: suitName(suit) }),
  });
}

/** The best move, those that are as good, and why it beats `other`. */
export function adviceText(
  t: Translator,
  position: Position,
  other = temptingMistake(position),
): string {
  if (!other) return t(valueOf(position) < TIE ? 'advice-hopeless' : 'advice-equal');
  const twins = position.offer[0] === position.offer[1];
  const [best = '', ...equals] = ranked(position)
    .filter((rating) => !isCostly(rating) && !(twins && rating.move === 'second'))
    .map(({ move }) => t(moveName(position, move)));
  return lines(
    sentences(
      t,
      t('advice-best', { best }),
      twins && bestMove(position) === 'first' && t('advice-twin'),
      equals.length > 0 && t('advice-also', { moves: t.oneOf(equals) }),
    ),
    reasonText(t, position, other),
  );
}

/** Only a costly move gets a reason. */
export function verdictText(t: Translator, position: Position, move: Move): string {
  const rating = ratingOf(position, move);
  const mark = markOf(position, rating);
  if (rating.correct)
    return `${MARK_EMOJI[mark]} ${t(mark === '-' ? 'verdict-equal' : 'verdict-best')}`;
  const cost = lossText(t, rating.cost);
  if (!isCostly(rating)) return t('verdict-close', { cost });
  return lines(
    `${MARK_EMOJI[mark]} ${t('verdict-cost', { cost, best: pastMoveName(position, bestMove(position)) })}`,
    reasonText(t, position, move, true),
  );
}

/** An answer to a drill or to a turn tried again. A right one is compared with `other`. */
export function answerText(display: Display, position: Position, move: Move, other: Move): string {
  const { t } = display;
  return paragraphs(
    positionText(display, position),
    lines(
      t('you-chose', { move: moveName(position, move) }),
      verdictText(t, position, move),
      ratingOf(position, move).correct && reasonText(t, position, other),
    ),
  );
}

function figuresOf(
  display: Display,
  position: Position,
  { move, value, cost, correct }: Rating,
): Field {
  const { t } = display;
  const { kozan, full, hits, spent, turns } = outlookOf(position, move);
  return {
    name: `${moveEmoji(display, position, move)} ${t(moveName(position, move))}`,
    text: lines(
      correct ? t('why-best') : t('why-loses', { cost: hitsText(t, cost, cost < 0.005 ? 4 : 2) }),
      t('why-figures', {
        battle: hitsText(t, value, 2),
        cycle: hitsText(t, hits, 2),
        kozan: odds(t, kozan),
        full: odds(t, full),
        turns: t.number(turns, 1),
      }),
      position.ego !== 0 && t('why-ego', { spent: t.number(spent, 1) }),
    ),
    inline: true,
  };
}

/** A table of fields: a column for each move, best first, and the same rows in each. */
export const whyPage = (display: Display, position: Position): Page => ({
  title: display.t('why-title'),
  body: display.t('why-intro', { turns: position.turns }),
  fields: ranked(position).map((rating) => figuresOf(display, position, rating)),
  colour: COACH_COLOUR,
});
