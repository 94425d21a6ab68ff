import { sum } from '../../../core/lists.ts';
import type { Button } from '../../../core/screen.ts';
import { lines, meter } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import { phrase, type Words } from '../../../core/words.ts';
import {
  cardOf,
  cardsIn,
  FULL_COUNT,
  FULL_POTENCY,
  legalMoves,
  MOVES,
  resolve,
  SUITS,
  type Move,
  type Position,
} from '../rules/turn.ts';
import { budgetName, moveLabel, rulesName, skillName, suitName } from '../words/names.ts';
import { cardEmoji, moveEmoji, suitEmoji, suitText } from './tiles.ts';

// A position as the player sees it, on a board, in a drill or in a turn tried again.

const deckText = (words: Words, { deck }: Position): string =>
  words.say(sum(deck) === 0 ? 'deck-empty' : 'deck', { cards: cardsIn(deck).join(' ') });

/** One figure, or the two that Defend's coin decides between. */
const either = (tails: number, heads: number): string =>
  tails === heads ? `${tails}` : `${tails}/${heads}`;

/** What an action gives, and then its Kōzan, or else what it makes next turn's suit. */
function preview(display: Display, position: Position, move: Move): string {
  const { words } = display;
  const [tails, heads] = [resolve(position, move, false), resolve(position, move, true)];
  const card = cardOf(position, move);
  const name = card ? `${card} ${words.say(skillName(card))}` : words.say(`skill-${move}`);
  const { suits } = tails.next;
  const next =
    suits === 'offered' || suits.length === SUITS.length
      ? words.say('suit-any')
      : suits.map((suit) => suitEmoji(display, suit)).join('');
  const after = heads.flips > 0 ? `💥×${either(tails.flips, heads.flips)}` : `→ ${next}`;
  return `${moveEmoji(display, position, move)} ${name} **+${either(tails.potency - position.potency, heads.potency - position.potency)}** ${after}`;
}

/** The suit, Bright and deck, then each action. Always seven lines, with `note` after the deck. */
export function tableText(display: Display, position: Position, note?: string): string {
  const { words } = display;
  const { suit, potency, count, streak } = position;
  return lines(
    `${suitEmoji(display, suit)} ${words.say('table-suit', { suit: suitName(suit), name: phrase(`suit-${suit}.name`), streak: String(streak) })}`,
    words.say('bright', {
      potency,
      count,
      potencies: meter(potency, FULL_POTENCY),
      counts: meter(count, FULL_COUNT),
    }),
    `-# ${[deckText(words, position), note].filter(Boolean).join(' · ')}`,
    ...MOVES.map((move) =>
      legalMoves(position).includes(move)
        ? preview(display, position, move)
        : `${moveEmoji(display, position, move)} ${words.say('ego-spent')}`,
    ),
  );
}

export const resourcesText = (words: Words, position: Position): string =>
  words.say('resources', {
    turns: position.turns,
    budget: budgetName(position.ego),
    rules: rulesName(position),
  });

/** The whole position in four short lines. */
export function summaryText(display: Display, position: Position): string {
  const { words } = display;
  const { suit, offer, potency, count, streak } = position;
  return words.say('position', {
    suit: suitText(display, suit),
    offer: offer.map((card) => `${cardEmoji(display, card)}${card}`).join(' '),
    potency,
    count,
    streak: String(streak),
    deck: deckText(words, position),
    resources: resourcesText(words, position),
  });
}

/** Two rows, the cards above Defend and EGO. An action that matches the suit is green. */
export function moveButtons<A>(
  display: Display,
  position: Position,
  actionOf: (move: Move) => A,
  held = false,
): [Button<A>[], Button<A>[]] {
  const { words } = display;
  const buttons = MOVES.map((move): Button<A> => {
    const name = words.say(moveLabel(position, move));
    const [emoji, action] = [moveEmoji(display, position, move), actionOf(move)];
    const style = resolve(position, move).matched ? 'success' : undefined;
    if (move !== 'ego')
      return {
        label: held && move === 'first' ? words.say('held', { label: name }) : name,
        emoji,
        action,
        style,
      };
    return {
      label: position.ego === null ? name : `${name} ×${position.ego}`,
      emoji,
      action,
      style,
      disabled: position.ego === 0,
    };
  });
  return [buttons.slice(0, 2), buttons.slice(2)];
}
