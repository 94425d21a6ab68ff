import { sum } from '../../../engine/lists.ts';
import { lines, small } from '../../../engine/text.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { hitsOf, isOver, type Battle, type Turn } from '../rules/battle.ts';
import { KOZAN_POTENCY, resolve, type Resolution } from '../rules/turn.ts';
import { colourName, pastMoveName, suitName } from '../words/names.ts';
import { sentences } from '../words/phrases.ts';
import { verdictText } from './advice.ts';

export const quoted = (text: string): string => text.replace(/^/gm, '> ');

/** The move, and what it did to Potency and the Count. */
export function playedText(t: Translator, { from, move, heads }: Omit<Turn, 'coins'>): string {
  const { matched, potency, count, used, next } = resolve(from, move, heads);
  const played =
    used && next.hand.length > 0
      ? msg('past-card.twin', { colour: colourName(used) })
      : pastMoveName(from, move);
  const mismatched = potency > from.potency ? 'recap-mismatched.gains' : 'recap-mismatched';
  return sentences(
    t,
    move === 'defend'
      ? t(heads ? 'recap-heads' : 'recap-tails')
      : t(matched ? 'recap-matched' : mismatched, { move: played, suit: suitName(from.suit) }),
    t('recap-bright', {
      potency: msg(potency > from.potency ? 'recap-rose' : 'recap-stayed', {
        gain: potency - from.potency,
        potency,
      }),
      count,
    }),
  );
}

/** What became of the two cards. */
function fateOf({ from, move }: Turn, { used, next }: Resolution): MessageRef {
  const [first, second] = [colourName(from.offer[0]), colourName(from.offer[1])];
  const keeps = next.hand.length > 0;
  if (!used)
    return msg(keeps ? 'recap-cards.first-goes' : 'recap-cards.both-go', { first, second });
  if (keeps) return msg(move === 'first' ? 'recap-cards.other-moves' : 'recap-cards.other-stays');
  return msg('recap-cards.other-goes', { other: move === 'first' ? second : first });
}

function cardsText(t: Translator, battle: Battle, last: Turn, turn: Resolution): string {
  const cards = isOver(battle) ? 0 : last.from.offer.length - turn.next.hand.length;
  return sentences(
    t,
    t(fateOf(last, turn)),
    sum(last.from.deck) < cards && t('recap-reshuffled'),
    cards > 0 && t('recap-drew', { cards }),
  );
}

/** Kōzan if the cycle ended, and the new suit. */
function sequelText(
  t: Translator,
  battle: Battle,
  { from, move, coins }: Turn,
  { endsCycle, potency }: Resolution,
): string {
  if (isOver(battle) && !endsCycle) return potency > 0 ? t('recap-cut') : '';
  const { suit } = battle.position;
  const faces = coins.map((heads) => t(heads ? 'coin-heads' : 'coin-tails')).join(t('note-gap'));
  const isNew = endsCycle || move === 'defend' || suit !== from.suit;
  return sentences(
    t,
    coins.length > 0
      ? t('recap-kozan', { faces, hits: hitsOf(coins) })
      : endsCycle && t('recap-no-kozan', { enough: KOZAN_POTENCY }),
    isNew &&
      !isOver(battle) &&
      t(endsCycle ? 'recap-new-cycle' : 'recap-new-suit', { suit: suitName(suit) }),
  );
}

/** What the last turn did and, if `judged`, what the coach makes of it. */
export function recapText(t: Translator, battle: Battle, last: Turn, judged: boolean): string {
  const turn = resolve(last.from, last.move, last.heads);
  return quoted(
    lines(
      sentences(t, playedText(t, last), sequelText(t, battle, last, turn)),
      small(cardsText(t, battle, last, turn)),
      judged && verdictText(t, last.from, last.move),
    ),
  );
}
