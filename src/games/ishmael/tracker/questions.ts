// The tracker's questions: what chance decided, and what a player sets by hand.
import { chunks, evenChunks } from '../../../engine/lists.ts';
import type { Button, GlobalAction, Row, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { resolve, SKILLS, type Position, type Suit } from '../rules/turn.ts';
import { playedText, quoted } from '../view/recap.ts';
import { positionText } from '../view/table.ts';
import { cardEmoji, COACH_COLOUR, suitEmoji } from '../view/tiles.ts';
import { colourName, fullCardName, fullSuitName, offerName, suitName } from '../words/names.ts';
import { sentences } from '../words/phrases.ts';
import { awaitsCoin, isExpected, offersAfter, type Tracked } from './battle.ts';
import {
  backButton,
  coachPress,
  endButton,
  excuseButtons,
  tapAction,
  tapButton,
  undoButton,
  type Context,
  type Control,
} from './buttons.ts';
import { choicesFor, CORRECTION_IDS, type Correction } from './corrections.ts';

export const turnTitle = (t: Translator, { played }: Tracked): string =>
  t('track-title', { turn: played.length + 1 });

/** What the last move did, by our rules, for the player to compare with the game. */
export function lastTurnText(t: Translator, battle: Tracked): string {
  const last = battle.played.at(-1);
  if (!last || awaitsCoin(battle)) return '';
  const { position: from, move, heads = false } = last;
  const { flips, endsCycle } = resolve(from, move, heads);
  return sentences(
    t,
    playedText(t, { from, move, heads }),
    endsCycle && (flips > 0 ? t('track-kozan', { coins: flips }) : t('track-no-kozan')),
  );
}

function question(
  context: Context,
  battle: Tracked,
  text: string,
  rows: Row<GlobalAction>[],
): Screen<GlobalAction> {
  const { t } = context;
  const news = lastTurnText(t, battle);
  const ending = battle.played.length > 0 ? [endButton(context)] : [];
  return {
    title: turnTitle(t, battle),
    body: paragraphs(news && quoted(news), text),
    colour: COACH_COLOUR,
    rows: [...rows, [undoButton(context), ...excuseButtons(context, battle), ...ending]],
  };
}

export function suitQuestion(context: Context, battle: Tracked): Screen<GlobalAction> {
  const { t } = context;
  const buttons = (label: (suit: Suit) => string, coin = ''): Button<GlobalAction>[] =>
    battle.suits.map((suit) => ({
      ...tapButton(context, label(suit), `suit ${suit} ${coin}`.trim()),
      emoji: suitEmoji(context, suit),
    }));
  // The coin and the suit are one tap, so that a turn of Defend takes no more than any other.
  if (awaitsCoin(battle)) {
    const rows = ['heads', 'tails'].map((coin) =>
      buttons((suit) => t(`track-coin.${coin}`, { suit: suitName(suit) }), coin),
    );
    return question(context, battle, lines(t('track-coin'), small(t('track-otherwise'))), rows);
  }
  const suits = buttons((suit) => t(fullSuitName(suit)));
  if (battle.played.length > 0 || battle.toAsk.length > 0)
    return question(context, battle, t('track-suit'), [suits]);
  return question(context, battle, paragraphs(t('track-intro'), t('track-suit')), [
    suits,
    [tapButton(context, t('track-mid'), 'mid')],
  ]);
}

export function cardsQuestion(context: Context, battle: Tracked): Screen<GlobalAction> {
  const { t } = context;
  const { held } = battle;
  const offers = offersAfter(battle);
  const buttons = offers.map((offer): Button<GlobalAction> => {
    const label = held ? t('track-drew', { colour: colourName(offer[1]) }) : t(offerName(offer));
    return {
      ...tapButton(context, label, `cards ${offer.join('')}`),
      style: isExpected(battle, offer) ? 'primary' : undefined,
    };
  });
  const text = paragraphs(
    held ? t('track-cards.held', { colour: colourName(held) }) : t('track-cards'),
    lines(
      ...SKILLS.map((card) => `${cardEmoji(context, card)} ${t(fullCardName(card))}`),
      offers.some((offer) => !isExpected(battle, offer)) && small(t('track-cards.unexpected')),
      held && small(t('track-otherwise')),
    ),
  );
  return question(context, battle, text, chunks(buttons, SKILLS.length));
}

/** More choices than this go in a menu. */
const MOST_BUTTONS = 9;

export function choiceItems(
  context: Context,
  battle: Tracked,
  position: Position,
  correction: Correction,
): Control[] {
  return choicesFor(correction, battle, position).map((choice) => ({
    label: choice.label(context.t),
    action: tapAction(context, `set ${correction} ${choice.id}`),
  }));
}

export function correctionQuestion(
  context: Context,
  battle: Tracked,
  position: Position,
  correction: Correction,
): Screen<GlobalAction> {
  const { t } = context;
  const items = choiceItems(context, battle, position, correction);
  const rows =
    items.length > MOST_BUTTONS
      ? [{ placeholder: t(`correct-${correction}`), items }]
      : evenChunks(items, 3);
  return {
    title: turnTitle(t, battle),
    body: t(`correct-${correction}.question`),
    colour: COACH_COLOUR,
    rows: [...rows, [battle.toAsk.length > 0 ? undoButton(context) : backButton(context)]],
  };
}

export function correctionsScreen(
  context: Context,
  battle: Tracked,
  position: Position,
): Screen<GlobalAction> {
  const { t } = context;
  const buttons = CORRECTION_IDS.map((id) => ({
    label: t(`correct-${id}`),
    action: coachPress(`correct ${id}`),
  }));
  return {
    title: turnTitle(t, battle),
    body: paragraphs(positionText(context, position), t('track-correct.question')),
    colour: COACH_COLOUR,
    rows: [...chunks(buttons, 3), [backButton(context)]],
  };
}
