import { sum } from '../../../engine/lists.ts';
import { lines, small } from '../../../engine/text.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { hitsOf, isOver, type Battle, type Turn } from '../rules/battle.ts';
import { KOZAN_POTENCY, resolve, type Resolution } from '../rules/turn.ts';
import { pastMoveName, suitName } from '../words/names.ts';
import { sentences } from '../words/phrases.ts';
import { verdictText } from './advice.ts';

export const quoted = (text: string): string => text.replace(/^/gm, '> ');

/** The move, and what it did to Potency and the Count. */
export function playedText(t: Translator, { from, move, heads }: Omit<Turn, 'coins'>): string {
  const { matched, potency, count } = resolve(from, move, heads);
  const mismatched = potency > from.potency ? 'recap-mismatched.gains' : 'recap-mismatched';
  return sentences(
    t,
    move === 'defend'
      ? t(heads ? 'recap-heads' : 'recap-tails')
      : t(matched ? 'recap-matched' : mismatched, { move: pastMoveName(from, move) }),
    t('recap-bright', {
      potency: msg(potency > from.potency ? 'recap-rose' : 'recap-stayed', {
        gain: potency - from.potency,
        potency,
      }),
      count,
    }),
  );
}

function cardsText(
  t: Translator,
  battle: Battle,
  { from, move }: Turn,
  { used, discarded, next }: Resolution,
): string {
  const reshuffled = !isOver(battle) && sum(from.deck) < from.offer.length - next.hand.length;
  return sentences(
    t,
    used && t('recap-used', { card: used }),
    discarded.length > 0 &&
      t('recap-discarded', { cards: t.allOf(discarded), number: discarded.length }),
    ...next.hand.map((card) => t(move === 'second' ? 'recap-stays' : 'recap-shifts', { card })),
    reshuffled && t('recap-reshuffled'),
  );
}

/** Kōzan if the cycle ended, and the new suit. */
function sequelText(
  t: Translator,
  battle: Battle,
  { from, move, coins }: Turn,
  { endsCycle }: Resolution,
): string {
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
