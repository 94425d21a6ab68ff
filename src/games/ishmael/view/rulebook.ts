import type { Page, Screen } from '../../../core/screen.ts';
import { lines, percent } from '../../../core/english.ts';
import { BLUNDER } from '../battle.ts';
import { RULES_OF_THUMB } from '../coach/strategy.ts';
import {
  copiesOf,
  EGO_POTENCY,
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  HIT_CHANCE,
  KOZAN_POTENCY,
  SKILLS,
} from '../rules.ts';
import { cardEmoji, COACH_COLOUR, MARK_EMOJI } from './names.ts';

const deck = SKILLS.map((card) => `${cardEmoji(card)} ${card} ×${copiesOf(FULL_DECK, card)}`).join(
  ' ',
);

export const RULEBOOK: Page = {
  title: 'Ishmael: how to play',
  body: lines(
    `Land as many 💥 **Kōzan** hits as you can. A cycle lasts ${FULL_COUNT} turns (the **Count**), or ` +
      `until **Potency** is ${FULL_POTENCY}. If it ends on ${KOZAN_POTENCY} or more, Kōzan flips a coin ` +
      `for each Potency, and ${percent(HIT_CHANCE)} hit. Then a new cycle starts, with a new suit.`,
    '',
    '**First** or **Second**: +1 if the card matches the suit (a green button). S3 adds +1 in any suit. The other card is discarded, unless it is the same colour.',
    '🛡️ **Defend**: +1 on a coin flip, and a new suit, perhaps the same.',
    `🔮 **EGO**: always a match, for +${EGO_POTENCY}.`,
    '-# Both discard the First card and hold the Second.',
    '🔥 **Streak**: +1 for a match straight after a match in the same cycle.',
    `**Deck**: ${deck}`,
    '-# Red, Yellow and Blue. Reshuffled when it runs out.',
    '',
    '**Par** is the average score of perfect play.',
    `${MARK_EMOJI.b} best move · ${MARK_EMOJI['-']} all were equal`,
    `${MARK_EMOJI.s} lost under ${BLUNDER} hits · ${MARK_EMOJI.x} lost more`,
    '💡 **Hint** ranks your actions. `/drill` deals single positions, and `/coach` answers any.',
    '-# The advice is exact for these simplified rules, not for Limbus Company itself.',
  ),
  colour: COACH_COLOUR,
};

export const THUMB_TOPIC = 'thumb';

export const THUMB_SCREEN: Screen = {
  title: 'Rules of thumb',
  body: lines(
    'With a budget of EGO, follow the first rule that applies.',
    '',
    ...RULES_OF_THUMB.map(({ text }, index) => `${index + 1}. ${text}`),
    '',
    'They come close to par in a standard battle, and `/drill` teaches the exceptions. With unlimited EGO, just use it every turn.',
  ),
  colour: COACH_COLOUR,
  rows: [],
};
