import type { Page, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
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
  const { t } = display;
  const figures = {
    count: FULL_COUNT,
    full: FULL_POTENCY,
    enough: KOZAN_POTENCY,
    chance: t.percent(HIT_CHANCE),
    blunder: BLUNDER,
    deck: SKILLS.map(
      (card) => `${cardEmoji(display, card)} ${card} ×${copiesOf(FULL_DECK, card)}`,
    ).join(' '),
  };
  return {
    title: t('help-title'),
    body: t('help', figures),
    // The first edition has the simple rules alone.
    fields: RULESET_IDS.slice(0, edition).map((rules) => ({
      name: t(rulesName({ rules })),
      text: t(`rules-${rules}.help`),
    })),
    colour: COACH_COLOUR,
  };
}

export const THUMB_TOPIC = 'thumb';

export function thumbScreen(t: Translator, ruled: Ruled): Screen {
  const { rules, share } = GUIDES[rulesetIdOf(ruled)];
  return {
    title: `${t('thumb-title')} · ${t(rulesName(ruled))}`,
    body: paragraphs(
      t('thumb-intro'),
      lines(...rules.map(({ text }, index) => `${index + 1}. ${t(text)}`)),
      t('thumb-outro', { ...STANDARD, share: t.percent(share, 1) }),
    ),
    colour: COACH_COLOUR,
    rows: [],
  };
}
