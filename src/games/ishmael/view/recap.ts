import { at, sum } from '../../../core/lists.ts';
import { lines } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
import { hitsOf, isOver, markOf, turnOf, type Battle, type Turn } from '../rules/battle.ts';
import { reasonFor } from '../coach/reasons.ts';
import { ranked, ratingOf } from '../coach/solver.ts';
import { KOZAN_POTENCY, resolve, type Move, type Position, type Resolution } from '../rules/turn.ts';
import { amount, moveLabel } from '../words/names.ts';
import { MARK_EMOJI, suitText } from './names.ts';
import { gainsText } from './table.ts';

export function verdictText(words: Words, position: Position, move: Move): string {
  const rating = ratingOf(position, move);
  const mark = markOf(position, rating);
  const praise = at(ranked(position), 1).correct ? 'verdict-joint' : 'verdict-best';
  const verdict = rating.correct ? praise : 'verdict-cost';
  const said = words.say(mark === '-' ? 'verdict-equal' : verdict, { cost: amount(rating.cost) });
  return `${MARK_EMOJI[mark]} ${said}`;
}

function outcomeOf({ move, heads }: Turn, { matched }: Resolution): string {
  if (move === 'defend') return heads ? 'heads' : 'tails';
  return matched ? 'matched' : 'mismatched';
}

function causesText(words: Words, { from }: Turn, turn: Resolution): string {
  const capped = from.potency + sum(turn.gains.map((gain) => gain.amount)) > turn.potency;
  const gains = gainsText(words, turn);
  return capped ? words.say('recap-capped', { gains, full: turn.potency }) : gains;
}

function cardsText(words: Words, battle: Battle, { from, move }: Turn, turn: Resolution): string {
  const { used, discarded, next } = turn;
  const reshuffled = !isOver(battle) && sum(from.deck) < from.offer.length - next.hand.length;
  return [
    used && words.say('recap-used', { card: used }),
    discarded && words.say(used ? 'recap-off-colour' : 'recap-discarded', { card: discarded }),
    ...next.hand.map((card) => words.say(move === 'second' ? 'recap-stays' : 'recap-shifts', { card })),
    reshuffled && words.say('recap-reshuffled'),
  ]
    .filter(Boolean)
    .join(', ');
}

function kozanText(words: Words, { coins }: Turn, { endsCycle }: Resolution): string | false {
  if (coins.length === 0) return endsCycle && words.say('recap-fizzle', { enough: KOZAN_POTENCY });
  const faces = coins.map((heads) => words.say(heads ? 'coin-heads' : 'coin-tails')).join(' ');
  return words.say('recap-kozan', { faces, hits: hitsOf(coins) });
}

function newSuitText(words: Words, battle: Battle, { from }: Turn, turn: Resolution): string | false {
  if (turn.next.suit || isOver(battle)) return false;
  const { suit } = battle.position;
  const args = { suit: suitText(words, suit), again: String(suit === from.suit) };
  return words.say(turn.endsCycle ? 'recap-new-cycle' : 'recap-new-suit', args);
}

/** What the last turn did and, unless the coach keeps quiet, what it was worth. */
export function recapText(words: Words, battle: Battle, last: Turn): string {
  const { from, move, heads } = last;
  const turn = resolve(from, move, heads);
  const { potency, count } = turn;
  const judged = battle.coaching !== 'end';
  // The review offers mistakes again, so the last one's answer stays hidden.
  const corrected = judged && !isOver(battle) && !ratingOf(from, move).correct;
  const outcome = words.say(`outcome-${outcomeOf(last, turn)}`);
  const details = [causesText(words, last, turn), cardsText(words, battle, last, turn)];
  return lines(
    words.say('recap-move', { turn: turnOf(battle, from), move: moveLabel(from, move), outcome }),
    words.say('recap-bright', { from: from.potency, potency, gain: potency - from.potency, count }),
    `-# ${details.filter(Boolean).join(' · ')}`,
    kozanText(words, last, turn),
    newSuitText(words, battle, last, turn),
    judged && verdictText(words, from, move),
    corrected && words.say('recap-best', { reason: reasonFor(from) }),
  ).replace(/^/gm, '> ');
}
