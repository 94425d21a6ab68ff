// A position as the player sees it: on a board, in a drill, in a lesson or in the tracker.
import type { Button } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { rulesetOf } from '../rules/rulesets.ts';
import {
  cardOf,
  copiesOf,
  FULL_POTENCY,
  KOZAN_POTENCY,
  legalMoves,
  MOVES,
  resolve,
  SKILLS,
  type Deck,
  type Move,
  type Position,
} from '../rules/turn.ts';
import {
  budgetName,
  colourName,
  fullSkillName,
  fullSuitName,
  moveLabel,
  rulesName,
  suitName,
} from '../words/names.ts';
import { moveEmoji, suitEmoji } from './tiles.ts';

export function deckName(t: Translator, deck: Deck): string {
  const kinds = SKILLS.filter((card) => copiesOf(deck, card) > 0).map((card) =>
    t('deck-copies', { copies: copiesOf(deck, card), colour: colourName(card) }),
  );
  return kinds.length > 0 ? t.allOf(kinds) : t('deck-empty');
}

function countText(t: Translator, position: Position): string {
  const { count, turns } = position;
  if (count > turns) return t('table-count.cut', { count, full: FULL_POTENCY });
  if (count > 1) return t('table-count', { count });
  return t(rulesetOf(position).defend.endsCycle ? 'table-count.last' : 'table-count.attack', {
    count,
  });
}

/** The suit, Bright and the deck. */
export function statusText(display: Display, position: Position, deckIsGuess = false): string {
  const { t } = display;
  const { suit, potency, streak, deck } = position;
  const figures = { potency, full: FULL_POTENCY, enough: KOZAN_POTENCY };
  return lines(
    `${suitEmoji(display, suit)} ${t('table-suit', { suit: fullSuitName(suit) })}`,
    t(potency >= KOZAN_POTENCY ? 'table-potency.enough' : 'table-potency', figures),
    countText(t, position),
    streak && t('table-streak'),
    small(t(deckIsGuess ? 'table-deck.guess' : 'table-deck', { cards: deckName(t, deck) })),
  );
}

/** What a move gives, and then its Kōzan or what becomes of the suit. */
function effectOf(position: Position, move: Move): MessageRef {
  const [tails, heads] = [resolve(position, move, false), resolve(position, move, true)];
  const gain =
    heads.potency > tails.potency
      ? msg('gain-coin')
      : msg('gain', { gain: tails.potency - position.potency });
  const coins = heads.flips;
  if (coins > tails.flips)
    return tails.flips > 0
      ? msg('effect-kozan.either', { gain, coins, fewer: tails.flips })
      : msg('effect-kozan.maybe', { gain, coins });
  if (coins > 0) return msg('effect-kozan', { gain, coins });
  if (tails.endsCycle) return msg('effect-ends', { gain });
  if (position.turns === 1) return gain;
  if (move === 'defend')
    return msg(rulesetOf(position).defend.mayRepeatSuit ? 'effect-redraws' : 'effect-changes', {
      gain,
    });
  const [suit = position.suit] = tails.next.suits === 'offered' ? [] : tails.next.suits;
  return suit === position.suit ? gain : msg('effect-suit', { gain, suit: suitName(suit) });
}

function moveText(t: Translator, position: Position, move: Move, held: boolean): string {
  if (!legalMoves(position).includes(move)) return t('table-no-ego');
  const label = moveLabel(position, move);
  const card = cardOf(position, move);
  if (move === 'second' && card === cardOf(position, 'first')) return t('table-same', { label });
  const { matched, potency } = resolve(position, move);
  const colour = move === 'ego' && rulesetOf(position).ego.colour;
  const notes = [
    card && t(fullSkillName(card)),
    move === 'ego' && t(position.ego === null ? 'note-ego.unlimited' : 'note-ego'),
    colour && t(suitName(colour)),
    matched ? t('note-match') : card && potency > position.potency && t('note-any-suit'),
    move === 'first' && held && t('note-held'),
  ]
    .filter(Boolean)
    .join(t('note-gap'));
  const effect = effectOf(position, move);
  return notes
    ? t('table-move.noted', { label, notes, effect })
    : t('table-move', { label, effect });
}

/** The status, then what each move would do. With `held`, the first card was kept from the last turn. */
export const tableText = (display: Display, position: Position, held = false): string =>
  paragraphs(
    statusText(display, position),
    lines(
      ...MOVES.map(
        (move) =>
          `${moveEmoji(display, position, move)} ${moveText(display.t, position, move, held)}`,
      ),
    ),
  );

/** A position outside its battle, which must also say how much of the battle is left. */
export const positionText = (display: Display, position: Position): string =>
  lines(
    display.t('resources', {
      turns: position.turns,
      budget: budgetName(position.ego),
      rules: rulesName(position),
    }),
    tableText(display, position),
  );

/** Two rows, the cards above Defend and EGO. None is coloured, which would read as advice. */
export function moveButtons<A>(
  display: Display,
  position: Position,
  actionOf: (move: Move) => A,
): [Button<A>[], Button<A>[]] {
  const { t } = display;
  const { ego } = position;
  const buttons = MOVES.map((move): Button<A> => ({
    label: move === 'ego' && ego !== null ? t('ego-left', { ego }) : t(moveLabel(position, move)),
    emoji: moveEmoji(display, position, move),
    disabled: move === 'ego' && ego === 0,
    action: actionOf(move),
  }));
  return [buttons.slice(0, 2), buttons.slice(2)];
}
