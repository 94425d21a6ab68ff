import type { Page, Screen } from '../../../core/screen.ts';
import { lines, paragraphs } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { GUIDES } from '../coach/strategy.ts';
import { BLUNDER } from '../rules/battle.ts';
import { RULESET_IDS, rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import {
  copiesOf,
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  HIT_CHANCE,
  KOZAN_POTENCY,
  SKILLS,
  STANDARD,
} from '../rules/turn.ts';
import { rulesName } from '../words/names.ts';
import { cardEmoji, COACH_COLOUR } from './tiles.ts';

export function helpPage(display: Display, edition: number): Page {
  const { words } = display;
  const figures = {
    count: FULL_COUNT,
    full: FULL_POTENCY,
    enough: KOZAN_POTENCY,
    chance: words.percent(HIT_CHANCE),
    blunder: BLUNDER,
    deck: SKILLS.map(
      (card) => `${cardEmoji(display, card)} ${card} ×${copiesOf(FULL_DECK, card)}`,
    ).join(' '),
  };
  return {
    title: words.say('help-title'),
    body: words.say('help', figures),
    // The first edition has the simple rules alone.
    fields: RULESET_IDS.slice(0, edition).map((rules) => ({
      name: words.say(rulesName({ rules })),
      text: words.say(`rules-${rules}.help`),
    })),
    colour: COACH_COLOUR,
  };
}

export const THUMB_TOPIC = 'thumb';

export function thumbScreen(words: Words, ruled: Ruled): Screen {
  const { rules, share } = GUIDES[rulesetIdOf(ruled)];
  return {
    title: `${words.say('thumb-title')} · ${words.say(rulesName(ruled))}`,
    body: paragraphs(
      words.say('thumb-intro'),
      lines(...rules.map(({ text }, index) => `${index + 1}. ${words.say(text)}`)),
      words.say('thumb-outro', { ...STANDARD, share: words.percent(share, 1) }),
    ),
    colour: COACH_COLOUR,
    rows: [],
  };
}
