import { kept, memoize } from '../../../engine/memoize.ts';
import { lines, meter } from '../../../engine/text.ts';
import type { Tileset } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { keyOf } from '../coach/graph.ts';
import {
  cardOf,
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  MOVES,
  resolve,
  SUITS,
  type Move,
  type Situation,
} from '../rules/turn.ts';
import { moveLabel, skillName, suitName } from '../words/names.ts';
import { moveEmoji, suitEmoji } from './tiles.ts';

/** All that the table shows of a situation, but for its deck. */
export interface Face {
  /** The suit, then Bright. */
  heading: string;
  /** In the order of the buttons. */
  choices: { move: Move; emoji: string; label: string; matched: boolean; preview: string }[];
}

/** One figure, or the two that Defend's coin decides between. */
const either = (tails: number, heads: number): string =>
  tails === heads ? `${tails}` : `${tails}/${heads}`;

/** What an action gives, and then its Kōzan, or else what it makes next turn's suit. */
function preview(display: Display, situation: Situation, move: Move): string {
  const { t } = display;
  const [tails, heads] = [resolve(situation, move, false), resolve(situation, move, true)];
  const card = cardOf(situation, move);
  const name = card ? `${card} ${t(skillName(card))}` : t(`skill-${move}`);
  const { suits } = tails.next;
  const next =
    suits === 'offered' || suits.length === SUITS.length
      ? t('suit-any')
      : suits.map((suit) => suitEmoji(display, suit)).join('');
  const after = heads.flips > 0 ? `💥×${either(tails.flips, heads.flips)}` : `→ ${next}`;
  return `${moveEmoji(display, situation, move)} ${name} **+${either(tails.potency - situation.potency, heads.potency - situation.potency)}** ${after}`;
}

function drawFace(display: Display, situation: Situation): Face {
  const { t } = display;
  const { suit, potency, count, streak } = situation;
  return {
    heading: lines(
      `${suitEmoji(display, suit)} ${t('table-suit', { suit: suitName(suit), name: msg(`suit-${suit}.name`), streak: String(streak) })}`,
      t('bright', {
        potency,
        count,
        potencies: meter(potency, FULL_POTENCY),
        counts: meter(count, FULL_COUNT),
      }),
    ),
    choices: MOVES.map((move) => ({
      move,
      emoji: moveEmoji(display, situation, move),
      label: t(moveLabel(situation, move)),
      matched: resolve(situation, move).matched,
      preview: preview(display, situation, move),
    })),
  };
}

/** A set of rules has several hundred faces, and drawing one plays every move. */
const FACES_KEPT = 1000;
const TILESETS_KEPT = 4;

const facesIn = memoize<Tileset, (t: Translator) => Map<number, Face>>(
  () => memoize(() => new Map()),
  TILESETS_KEPT,
);

export function faceOf(display: Display, situation: Situation): Face {
  const { rules, suit, potency, count, streak, offer } = situation;
  const plain: Situation = { rules, suit, potency, count, streak, offer, deck: FULL_DECK };
  const key = keyOf(plain) * 2 + Number(rules === 'limbus');
  return kept(facesIn(display.tileset)(display.t), key, FACES_KEPT, () => drawFace(display, plain));
}
