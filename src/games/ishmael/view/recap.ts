import { at, sum } from '../../../core/lists.ts';
import { dotted, lines, small, steady, wrapped } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { ranked, ratingOf } from '../coach/solver.ts';
import { hitsOf, isOver, markOf, type Battle, type Turn } from '../rules/battle.ts';
import { resolve, type Move, type Position, type Resolution } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { reasonText } from '../words/reasons.ts';
import { MARK_EMOJI, moveEmoji, suitEmoji } from './tiles.ts';

/** Small print in a quotation, on a phone. */
const COLUMNS = 45;
const REASON_LINES = 3;

export function verdictText(words: Words, position: Position, move: Move): string {
  const rating = ratingOf(position, move);
  const mark = markOf(position, rating);
  const praise = at(ranked(position), 1).correct ? 'verdict-joint' : 'verdict-best';
  const verdict = rating.correct ? praise : 'verdict-cost';
  return `${MARK_EMOJI[mark]} ${words.say(mark === '-' ? 'verdict-equal' : verdict, { cost: amount(rating.cost) })}`;
}

function outcomeOf({ move, heads }: Turn, { matched }: Resolution): string {
  if (move === 'defend') return heads ? 'heads' : 'tails';
  return matched ? 'matched' : 'mismatched';
}

function cardsText(
  words: Words,
  battle: Battle,
  { from, move }: Turn,
  { used, discarded, next }: Resolution,
): string {
  const reshuffled = !isOver(battle) && sum(from.deck) < from.offer.length - next.hand.length;
  return [
    used && words.say('recap-used', { card: used }),
    discarded.length > 0 && words.say('recap-discarded', { cards: words.allOf(discarded) }),
    ...next.hand.map((card) =>
      words.say(move === 'second' ? 'recap-stays' : 'recap-shifts', { card }),
    ),
    reshuffled && words.say('recap-reshuffled'),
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
  const { words } = display;
  const suit = suitEmoji(display, battle.position.suit);
  const faces = coins.map((heads) => words.say(heads ? 'coin-heads' : 'coin-tails')).join('');
  return dotted(
    endsCycle &&
      words.say(coins.length > 0 ? 'recap-kozan' : 'recap-fizzle', { faces, hits: hitsOf(coins) }),
    !isOver(battle) && words.say(next.suits.length > 1 ? 'recap-new-suit' : 'recap-suit', { suit }),
  );
}

/** The coach's word on the last move, in lines of small print. */
export function commentOn(
  { words }: Display,
  battle: Battle,
  { from, move }: Turn,
): readonly string[] {
  if (battle.coaching === 'end' && !isOver(battle)) return [];
  if (!ratingOf(from, move).correct) return wrapped(reasonText(words, from, move), COLUMNS);
  return [verdictText(words, from, move).replace(/^\S+ |\*/g, '')];
}

export const isCut = (comment: readonly string[]): boolean => comment.length > REASON_LINES;

/** What the last turn did and, unless the coach keeps quiet, what it was worth. Always as tall. */
export function recapText(
  display: Display,
  battle: Battle,
  last: Turn,
  comment: readonly string[],
): string {
  const { words } = display;
  const { from, move, heads } = last;
  const turn = resolve(from, move, heads);
  const { potency, count } = turn;
  const rating = ratingOf(from, move);
  const judged = comment.length > 0;
  const played = {
    move: moveName(from, move),
    outcome: phrase(`outcome-${outcomeOf(last, turn)}`),
    cost: amount(rating.cost),
  };
  const mark = judged ? MARK_EMOJI[markOf(from, rating)] : moveEmoji(display, from, move);
  return lines(
    `${mark} ${words.say(judged && !rating.correct ? 'recap-mistake' : 'recap-move', played)}`,
    small(
      words.say('recap-bright', {
        from: from.potency,
        potency,
        gain: potency - from.potency,
        count,
      }),
    ),
    small(cardsText(words, battle, last, turn)),
    sequelText(display, battle, last, turn) || false,
    ...(isOver(battle) ? comment : steady(comment, REASON_LINES)).map(small),
  ).replace(/^/gm, '> ');
}
