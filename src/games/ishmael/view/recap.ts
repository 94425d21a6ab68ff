import { at, sum } from '../../../engine/lists.ts';
import { dotted, lines, small, steady, wrapped } from '../../../engine/text.ts';
import type { Display, Viewing } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { ranked, ratingOf } from '../coach/solver.ts';
import { hitsOf, isOver, markOf, type Battle, type Turn } from '../rules/battle.ts';
import { resolve, type Move, type Position, type Resolution } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { reasonText } from '../words/reasons.ts';
import { MARK_EMOJI, moveEmoji, suitEmoji } from './tiles.ts';

/** Small print in a quotation, on a phone. */
const COLUMNS = 45;
const REASON_LINES = 3;

export function verdictText(t: Translator, position: Position, move: Move): string {
  const rating = ratingOf(position, move);
  const mark = markOf(position, rating);
  const praise = at(ranked(position), 1).correct ? 'verdict-joint' : 'verdict-best';
  const verdict = rating.correct ? praise : 'verdict-cost';
  return `${MARK_EMOJI[mark]} ${t(mark === '-' ? 'verdict-equal' : verdict, { cost: amount(rating.cost) })}`;
}

function outcomeOf({ move, heads }: Turn, { matched }: Resolution): string {
  if (move === 'defend') return heads ? 'heads' : 'tails';
  return matched ? 'matched' : 'mismatched';
}

function cardsText(
  t: Translator,
  battle: Battle,
  { from, move }: Turn,
  { used, discarded, next }: Resolution,
): string {
  const reshuffled = !isOver(battle) && sum(from.deck) < from.offer.length - next.hand.length;
  return [
    used && t('recap-used', { card: used }),
    discarded.length > 0 && t('recap-discarded', { cards: t.allOf(discarded) }),
    ...next.hand.map((card) => t(move === 'second' ? 'recap-stays' : 'recap-shifts', { card })),
    reshuffled && t('recap-reshuffled'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Kōzan if the cycle ended, and the suit that follows. */
function sequelText(
  display: Display,
  battle: Battle,
  { coins }: Turn,
  { endsCycle, next }: Resolution,
): string {
  const { t } = display;
  const suit = suitEmoji(display, battle.position.suit);
  const faces = coins.map((heads) => t(heads ? 'coin-heads' : 'coin-tails')).join('');
  return dotted(
    endsCycle &&
      t(coins.length > 0 ? 'recap-kozan' : 'recap-fizzle', { faces, hits: hitsOf(coins) }),
    !isOver(battle) && t(next.suits.length > 1 ? 'recap-new-suit' : 'recap-suit', { suit }),
  );
}

/** The coach's word on the last move, in lines of small print. */
export function commentOn(
  { t, allowed }: Viewing,
  battle: Battle,
  { from, move }: Turn,
): readonly string[] {
  if ((battle.coaching === 'end' || !allowed.verdicts) && !isOver(battle)) return [];
  if (!ratingOf(from, move).correct) return wrapped(reasonText(t, from, move), COLUMNS);
  return [verdictText(t, from, move).replace(/^\S+ |\*/g, '')];
}

export const isCut = (comment: readonly string[]): boolean => comment.length > REASON_LINES;

/** What the last turn did and, unless the coach keeps quiet, what it was worth. Always as tall. */
export function recapText(
  display: Display,
  battle: Battle,
  last: Turn,
  comment: readonly string[],
): string {
  const { t } = display;
  const { from, move, heads } = last;
  const turn = resolve(from, move, heads);
  const { potency, count } = turn;
  const rating = ratingOf(from, move);
  const judged = comment.length > 0;
  const played = {
    move: moveName(from, move),
    outcome: msg(`outcome-${outcomeOf(last, turn)}`),
    cost: amount(rating.cost),
  };
  const mark = judged ? MARK_EMOJI[markOf(from, rating)] : moveEmoji(display, from, move);
  return lines(
    `${mark} ${t(judged && !rating.correct ? 'recap-mistake' : 'recap-move', played)}`,
    small(
      t('recap-bright', {
        from: from.potency,
        potency,
        gain: potency - from.potency,
        count,
      }),
    ),
    small(cardsText(t, battle, last, turn)),
    sequelText(display, battle, last, turn) || false,
    ...(isOver(battle) ? comment : steady(comment, REASON_LINES)).map(small),
  ).replace(/^/gm, '> ');
}
