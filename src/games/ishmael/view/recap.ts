import { at, sum } from '../../../core/lists.ts';
import { counted, lines } from '../../../core/english.ts';
import { hitsOf, isOver, markOf, turnOf, type Battle, type Turn } from '../battle.ts';
import { reasonFor } from '../coach/reasons.ts';
import { ranked, ratingOf } from '../coach/solver.ts';
import { KOZAN_POTENCY, resolve, type Move, type Position, type Resolution } from '../rules.ts';
import { amount, MARK_EMOJI, moveLabel, suitName } from './names.ts';
import { gainsText } from './table.ts';

export function verdictText(position: Position, move: Move): string {
  const rating = ratingOf(position, move);
  const mark = markOf(position, rating);
  if (mark === '-') return `${MARK_EMOJI[mark]} Every action was worth the same.`;
  if (rating.correct) {
    const tied = at(ranked(position), 1).correct;
    return `${MARK_EMOJI[mark]} **${tied ? 'Joint best move' : 'Best move'}.**`;
  }
  return `${MARK_EMOJI[mark]} **That cost ${amount(rating.cost)} hits** on average.`;
}

function outcomeText({ move, heads }: Turn, { matched }: Resolution): string {
  if (move === 'defend') return heads ? 'heads' : 'tails';
  return matched ? 'matched' : 'mismatched';
}

function brightText({ from }: Turn, turn: Resolution): string {
  const gain = turn.potency - from.potency;
  return `Potency ${from.potency} → ${turn.potency} (+${gain}) · Count ${turn.count}`;
}

function causesText({ from }: Turn, turn: Resolution): string {
  const capped = from.potency + sum(turn.gains.map((gain) => gain.amount)) > turn.potency;
  return `${gainsText(turn)}${capped ? ` (capped at ${turn.potency})` : ''}`;
}

function cardsText(battle: Battle, { from, move }: Turn, turn: Resolution): string {
  const { used, discarded, next } = turn;
  const reshuffled = !isOver(battle) && sum(from.deck) < from.offer.length - next.hand.length;
  return [
    used && `${used} used`,
    discarded && `${discarded} discarded${used ? ' (off colour)' : ''}`,
    ...next.hand.map((card) => `${card} ${move === 'second' ? 'stays' : 'shifts to'} First`),
    reshuffled && 'deck reshuffled',
  ]
    .filter(Boolean)
    .join(', ');
}

function kozanText({ coins }: Turn, { endsCycle }: Resolution): string | false {
  if (coins.length === 0) return endsCycle && `💨 No Kōzan: the cycle ended below ${KOZAN_POTENCY}`;
  const faces = coins.map((heads) => (heads ? 'H' : 'T')).join(' ');
  return `💥 **Kōzan!** ${faces} → **${counted(hitsOf(coins), 'hit')}**`;
}

function suitText(battle: Battle, { from }: Turn, { next, endsCycle }: Resolution): string | false {
  if (next.suit || isOver(battle)) return false;
  const { suit } = battle.position;
  const again = suit === from.suit ? ' again' : '';
  return `${endsCycle ? 'New cycle, new' : 'New'} suit: ${suitName(suit)}${again}`;
}

/** What the last turn did and, unless the coach keeps quiet, what it was worth. */
export function recapText(battle: Battle, last: Turn): string {
  const { from, move, heads } = last;
  const turn = resolve(from, move, heads);
  const judged = battle.coaching !== 'end';
  // The review offers mistakes again, so the last one's answer stays hidden.
  const corrected = judged && !isOver(battle) && !ratingOf(from, move).correct;
  return lines(
    `**Turn ${turnOf(battle, from)}** · ${moveLabel(from, move)} · ${outcomeText(last, turn)}`,
    brightText(last, turn),
    `-# ${[causesText(last, turn), cardsText(battle, last, turn)].filter(Boolean).join(' · ')}`,
    kozanText(last, turn),
    suitText(battle, last, turn),
    judged && verdictText(from, move),
    corrected && `Best was ${reasonFor(from)}`,
  ).replace(/^/gm, '> ');
}
