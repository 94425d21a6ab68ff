import type { Page, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
import { BLUNDER } from '../rules/battle.ts';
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
} from '../rules/turn.ts';
import { cardEmoji, COACH_COLOUR } from './names.ts';

const deck = SKILLS.map((card) => `${cardEmoji(card)} ${card} ×${copiesOf(FULL_DECK, card)}`).join(
  ' ',
);

export const helpPage = (words: Words): Page => ({
  title: words.say('help-title'),
  body: words.say('help', {
    count: FULL_COUNT,
    full: FULL_POTENCY,
    enough: KOZAN_POTENCY,
    chance: words.percent(HIT_CHANCE),
    ego: EGO_POTENCY,
    deck,
    blunder: BLUNDER,
  }),
  colour: COACH_COLOUR,
});

export const THUMB_TOPIC = 'thumb';

export const thumbScreen = (words: Words): Screen => ({
  title: words.say('thumb-title'),
  body: lines(
    words.say('thumb-intro'),
    '',
    ...RULES_OF_THUMB.map(({ text }, index) => `${index + 1}. ${words.say(text)}`),
    '',
    words.say('thumb-outro'),
  ),
  colour: COACH_COLOUR,
  rows: [],
});
