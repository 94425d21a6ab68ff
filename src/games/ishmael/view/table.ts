import { sum } from '../../../engine/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { cardsIn, legalMoves, type Move, type Position } from '../rules/turn.ts';
import { budgetName, rulesName } from '../words/names.ts';
import { faceOf } from './face.ts';
import { cardEmoji, suitText } from './tiles.ts';

// A position as the player sees it, on a board, in a drill or in a turn tried again.

const deckText = (t: Translator, { deck }: Position): string =>
  t(sum(deck) === 0 ? 'deck-empty' : 'deck', { cards: cardsIn(deck).join(' ') });

/** The suit, Bright and deck, then each action. Always seven lines, with `note` after the deck. */
export function tableText(display: Display, position: Position, note?: string): string {
  const { t } = display;
  const { heading, choices } = faceOf(display, position);
  const legal = legalMoves(position);
  return lines(
    heading,
    small(`${deckText(t, position)}${note ? ` · ${note}` : ''}`),
    ...choices.map(({ move, emoji, preview }) =>
      legal.includes(move) ? preview : `${emoji} ${t('ego-spent')}`,
    ),
  );
}

export const resourcesText = (t: Translator, position: Position): string =>
  t('resources', {
    turns: position.turns,
    budget: budgetName(position.ego),
    rules: rulesName(position),
  });

/** The whole position in four short lines. */
export function summaryText(display: Display, position: Position): string {
  const { t } = display;
  const { suit, offer, potency, count, streak } = position;
  return t('position', {
    suit: suitText(display, suit),
    offer: offer.map((card) => `${cardEmoji(display, card)}${card}`).join(' '),
    potency,
    count,
    streak: String(streak),
    deck: deckText(t, position),
    resources: resourcesText(t, position),
  });
}

/** Two rows, the cards above Defend and EGO. An action that matches the suit is green. */
export function moveButtons<A>(
  display: Display,
  position: Position,
  actionOf: (move: Move) => A,
  held = false,
): [Button<A>[], Button<A>[]] {
  const { t } = display;
  const { ego } = position;
  const buttons = faceOf(display, position).choices.map(
    ({ move, emoji, label, matched }): Button<A> => ({
      label:
        move === 'first' && held
          ? t('held', { label })
          : move === 'ego' && ego !== null
            ? `${label} ×${ego}`
            : label,
      emoji,
      style: matched ? 'success' : undefined,
      disabled: move === 'ego' ? ego === 0 : undefined,
      action: actionOf(move),
    }),
  );
  return [buttons.slice(0, 2), buttons.slice(2)];
}
