import type { Page, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { GUIDES } from '../coach/strategy.ts';
import { RULESET_IDS, rulesetIdOf, type Ruled, type RulesetId } from '../rules/rulesets.ts';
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
import { fullCardName, rulesName } from '../words/names.ts';
import { cardEmoji, COACH_COLOUR } from './tiles.ts';

/** The first page has all four moves under the rules in play, and the second has the rest. */
export function help(display: Display, edition: number): Page[] {
  const { t } = display;
  const figures = {
    count: FULL_COUNT,
    full: FULL_POTENCY,
    enough: KOZAN_POTENCY,
    chance: t.percent(HIT_CHANCE),
  };
  // The first edition has the simple rules alone, and the second deals only the limbus ones.
  const [inPlay, other] = edition === 1 ? RULESET_IDS : ([RULESET_IDS[1], RULESET_IDS[0]] as const);
  const moves = (rules: RulesetId): string => t(`rules-${rules}.help`);
  const deck = SKILLS.map(
    (card) =>
      `${cardEmoji(display, card)} ${t('help-card', { card: fullCardName(card), copies: copiesOf(FULL_DECK, card) })}`,
  );
  return [
    {
      title: t('help-title', { rules: rulesName({ rules: inPlay }) }),
      body: paragraphs(t('help-goal', figures), lines(t('help-cards'), moves(inPlay))),
    },
    {
      title: t('help-more-title'),
      body: paragraphs(lines(t('help-deck'), ...deck), t('help-coach')),
      fields: [
        { name: t('help-other', { rules: rulesName({ rules: other }) }), text: moves(other) },
      ],
    },
  ].map((page) => ({ ...page, colour: COACH_COLOUR }));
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
