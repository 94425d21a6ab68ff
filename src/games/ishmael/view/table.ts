// A position as the player sees it, on a board, in a drill or in a turn tried again.
import { sum } from '../../../core/lists.ts';
import type { Button } from '../../../core/screen.ts';
import { lines, meter } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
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
} from '../rules/turn.ts';
import { budgetName, moveLabel } from '../words/names.ts';
import { cardEmoji, moveEmoji, suitText } from './names.ts';

export const gainsText = (words: Words, { gains }: Resolution): string =>
  gains.map(({ source, amount }) => words.say(`gain-${source}`, { amount })).join(', ');

function deckText(words: Words, { deck }: Position): string {
  if (sum(deck) === 0) return words.say('deck-empty');
  const cards = cardsIn(deck).map((card) => `${cardEmoji(card)}${card}`);
  return words.say('deck', { cards: cards.join(' ') });
}

function meters(words: Words, { potency, count, streak, turns }: Position): string {
  return lines(
    `${meter(potency, FULL_POTENCY)} ${words.say('potency', { potency, full: FULL_POTENCY })}`,
    `${meter(count, FULL_COUNT)} ${words.say(turns < count ? 'count-cut' : 'count', { count, turns })}`,
    words.say(streak ? 'streak-on' : 'streak-off'),
  );
}

function payoff(words: Words, position: Position, worst: Resolution, best: Resolution): string {
  const [low, high] = [worst.potency - position.potency, best.potency - position.potency];
  const gain = low === high ? `+${low}` : words.oneOf([`+${low}`, `+${high}`]);
  const args = { gain, least: worst.flips, most: best.flips };
  if (best.flips === 0) return words.say('payoff-potency', args);
  return words.say(worst.flips === best.flips ? 'payoff-kozan' : 'payoff-coin', args);
}

function causes(words: Words, move: Move, turn: Resolution): string {
  if (move === 'defend') return words.say('cause-defend');
  if (move === 'ego' && turn.gains.length === 1) return words.say('cause-ego');
  return [!turn.matched && words.say('cause-miss'), gainsText(words, turn)].filter(Boolean).join(', ');
}

function preview(words: Words, position: Position, move: Move, held: boolean): string {
  const [tails, heads] = [resolve(position, move, false), resolve(position, move, true)];
  const cards = [
    ...(tails.discarded ? [words.say('will-discard', { card: tails.discarded })] : []),
    ...tails.next.hand.map((card) => words.say('will-hold', { card })),
  ];
  const mark = held && move === 'first' ? ` ${words.say('held')}` : '';
  const name = `**${words.say(moveLabel(position, move))}**${mark}`;
  return lines(
    `${moveEmoji(position, move)} ${name} → ${payoff(words, position, tails, heads)}`,
    `-# ${causes(words, move, tails)} · ${cards.join(', ')}`,
  );
}

/** The suit, Bright and deck, then what each action would give. */
export function tableText(words: Words, position: Position, held = false): string {
  return lines(
    `### ${words.say('table-suit', { suit: suitText(words, position.suit) })}`,
    meters(words, position),
    deckText(words, position),
    '',
    ...legalMoves(position).map((move) => preview(words, position, move, held)),
  );
}

export const resourcesText = (words: Words, { turns, ego }: Position): string =>
  words.say('resources', { turns, budget: budgetName(ego) });

/** The whole position in three short lines. */
export function summaryText(words: Words, position: Position): string {
  const { suit, offer, potency, count, streak, deck } = position;
  return words.say('position', {
    suit: suitText(words, suit),
    offer: offer.map((card) => `${cardEmoji(card)}${card}`).join(' '),
    potency,
    count,
    streak: String(streak),
    deck: cardsIn(deck).join(' ') || 'empty',
    resources: resourcesText(words, position),
  });
}

/** Two rows, the cards above Defend and EGO. A card that matches the suit is green. */
export function moveButtons<A>(
  words: Words,
  position: Position,
  actionOf: (move: Move) => A,
): [Button<A>[], Button<A>[]] {
  const buttons = MOVES.map((move): Button<A> => {
    // No colour's name, so that both cards always fit on one line of a phone.
    const name = words.say(moveLabel(position, move, true));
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
