// A position as the player sees it, on a board, in a drill or in a turn tried again.
import { sum } from '../../../core/lists.ts';
import type { Button } from '../../../core/screen.ts';
import { counted, lines, meter } from '../../../core/english.ts';
import {
  cardsIn,
  FULL_COUNT,
  FULL_POTENCY,
  legalMoves,
  MOVES,
  resolve,
  type Move,
  type Position,
  type Resolution,
} from '../rules.ts';
import { budgetName, cardEmoji, moveEmoji, moveLabel, suitName } from './names.ts';

export const gainsText = ({ gains }: Resolution): string =>
  gains.map(({ source, amount }) => `${source} +${amount}`).join(', ');

function deckText({ deck }: Position): string {
  if (sum(deck) === 0) return 'empty, a fresh six is next';
  return cardsIn(deck)
    .map((card) => `${cardEmoji(card)}${card}`)
    .join(' ');
}

function countNote({ count, turns }: Position): string {
  if (turns < count) return `the battle ends in ${counted(turns, 'turn')}`;
  return count === 1 ? 'last turn of the cycle' : 'turns left in the cycle';
}

function meters(position: Position): string {
  const { potency, count, streak } = position;
  return lines(
    `${meter(potency, FULL_POTENCY)} **Potency ${potency}** of ${FULL_POTENCY}`,
    `${meter(count, FULL_COUNT)} **Count ${count}** · ${countNote(position)}`,
    streak ? '🔥 **Streak** · a match now gives +1 more' : 'No streak',
  );
}

function payoff(position: Position, worst: Resolution, best: Resolution): string {
  const [low, high] = [worst.potency - position.potency, best.potency - position.potency];
  const gain = low === high ? `+${low}` : `+${low} or +${high}`;
  if (best.flips === 0) return `${gain} Potency`;
  if (worst.flips === best.flips) return `${gain} 💥 **Kōzan ×${best.flips}**`;
  const kozan = worst.flips ? `×${worst.flips} or ×${best.flips}` : 'on heads';
  return `${gain} 💥 **Kōzan ${kozan}**`;
}

function causes(move: Move, turn: Resolution): string {
  if (move === 'defend') return 'coin flip, new suit';
  if (move === 'ego' && turn.gains.length === 1) return 'always matches';
  if (turn.gains.length === 0) return 'no match';
  return turn.matched ? gainsText(turn) : `no match, ${gainsText(turn)}`;
}

function preview(position: Position, move: Move, held: boolean): string {
  const [tails, heads] = [resolve(position, move, false), resolve(position, move, true)];
  const cards = [
    ...(tails.discarded ? [`discards ${tails.discarded}`] : []),
    ...tails.next.hand.map((card) => `holds ${card}`),
  ];
  const name = `**${moveLabel(position, move)}**${held && move === 'first' ? ' (held)' : ''}`;
  return lines(
    `${moveEmoji(position, move)} ${name} → ${payoff(position, tails, heads)}`,
    `-# ${causes(move, tails)} · ${cards.join(', ')}`,
  );
}

/** The suit, Bright and deck, then what each action would give. */
export function tableText(position: Position, held = false): string {
  return lines(
    `### Suit: ${suitName(position.suit)}`,
    meters(position),
    `Deck: ${deckText(position)}`,
    '',
    ...legalMoves(position).map((move) => preview(position, move, held)),
  );
}

export const resourcesText = ({ turns, ego }: Position): string =>
  `${counted(turns, 'turn')} left · ${budgetName(ego)}`;

/** The whole position in three short lines. */
export function summaryText(position: Position): string {
  const { suit, offer, potency, count, streak, deck } = position;
  const cards = offer.map((card) => `${cardEmoji(card)}${card}`).join(' ');
  const undrawn = cardsIn(deck).join(' ') || 'empty';
  return lines(
    `${suitName(suit)} suit · offer ${cards}`,
    `Potency ${potency} · Count ${count} · ${streak ? 'streak' : 'no streak'}`,
    `-# Deck ${undrawn} · ${resourcesText(position)}`,
  );
}

/** Two rows, the cards above Defend and EGO. A card that matches the suit is green. */
export function moveButtons<A>(
  position: Position,
  actionOf: (move: Move) => A,
): [Button<A>[], Button<A>[]] {
  const buttons = MOVES.map((move): Button<A> => {
    // No colour's name, so that both cards always fit on one line of a phone.
    const name = moveLabel(position, move, (card) => card);
    const [emoji, action] = [moveEmoji(position, move), actionOf(move)];
    if (move === 'ego') {
      const label = position.ego === null ? name : `${name} ×${position.ego}`;
      return { label, emoji, action, style: 'primary', disabled: position.ego === 0 };
    }
    const style = resolve(position, move).matched ? 'success' : undefined;
    return { label: name, emoji, action, style };
  });
  return [buttons.slice(0, 2), buttons.slice(2)];
}
