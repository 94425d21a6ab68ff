import type { Page, Screen } from '../../../core/screen.ts';
import { percent } from '../../../core/words.ts';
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
import { cardEmoji, cardName, COACH_COLOUR, lines, MARK_EMOJI } from './names.ts';

const deck = SKILLS.map(
  (card) => `${copiesOf(FULL_DECK, card)} × ${cardEmoji(card)} ${cardName(card)}`,
).join(', ');

export const RULEBOOK: Page = {
  title: 'Ishmael: how to play',
  body: lines(
    'Land as many 💥 **Kōzan** hits as you can before the turns run out.',
    '',
    `A cycle lasts ${FULL_COUNT} turns (the **Count**), or until **Potency** reaches ${FULL_POTENCY}. ` +
      `If it ends on ${KOZAN_POTENCY} or more, Kōzan flips a coin for each Potency, and each hits ` +
      `${percent(HIT_CHANCE)} of the time. Then Potency returns to 0 and a new suit is drawn. ` +
      'An unfinished cycle scores nothing.',
  ),
  fields: [
    {
      name: 'Each turn, choose one',
      text: lines(
        '**First** or **Second**: attack with that card. +1 if it matches the suit, and S3 adds +1 in any suit. The other card is held if it has the same colour, and discarded if not.',
        '🛡️ **Defend**: +1 on a coin flip, and a new suit, which may be the same.',
        `✨ **EGO**: always a match, for +${EGO_POTENCY}.`,
        'Defend and EGO discard the First card and hold the Second.',
        '🔥 **Streak**: a match straight after a match in the same cycle gives +1 more.',
      ),
    },
    {
      name: 'The deck',
      text: `${deck}. The offer refills to two each turn, and an empty deck is replaced by a fresh one. A green button is a card that matches.`,
    },
    {
      name: 'The coach',
      text: lines(
        '**Par** is what perfect play scores on average. A mistake costs the hits it gives up on average, however the luck falls.',
        `${MARK_EMOJI.b} best · ${MARK_EMOJI['-']} no difference · ${MARK_EMOJI.s} cost under ${BLUNDER} · ${MARK_EMOJI.x} cost more`,
        '💡 **Hint** ranks your actions and marks the battle as assisted. `/drill` deals single positions, and `/coach` answers any position.',
        'The advice is exact for these simplified rules, not for Limbus Company itself.',
      ),
    },
  ],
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
