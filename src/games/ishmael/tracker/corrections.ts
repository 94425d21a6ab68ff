// All that a player can set by hand. Any mix is taken, even one that our rules cannot lead to.
import { range } from '../../../engine/lists.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { ALL_DECKS, ALL_OFFERS, cardFault } from '../rules/positions.ts';
import { ruledBy, RULESET_IDS } from '../rules/rulesets.ts';
import {
  FULL_COUNT,
  FULL_POTENCY,
  MAX_EGO,
  STANDARD,
  SUITS,
  type Position,
} from '../rules/turn.ts';
import { deckName } from '../view/table.ts';
import { budgetName, fullSuitName, offerName, rulesName } from '../words/names.ts';
import { withOffer, type Tracked } from './battle.ts';
import { decksBehind, knownDeck } from './decks.ts';

export interface Choice {
  /** Stored in the tracker's taps. */
  id: string;
  label(t: Translator): string;
  set: Partial<Tracked>;
}

const CORRECTIONS = {
  suit: () =>
    SUITS.map((suit) => ({
      id: suit,
      label: (t) => t(fullSuitName(suit)),
      set: { suits: [suit] },
    })),
  cards: (battle) =>
    ALL_OFFERS.map((offer) => ({
      id: offer.join(''),
      label: (t) => t(offerName(offer)),
      set: withOffer(battle, offer),
    })),
  potency: ({ bright }) =>
    range(FULL_POTENCY + 1).map((potency) => ({
      id: `${potency}`,
      label: (t) => t('correct-potency.choice', { potency }),
      set: { bright: { ...bright, potency } },
    })),
  count: ({ bright }) =>
    range(FULL_COUNT + 1).map((count) => ({
      id: `${count}`,
      label: (t) => t('correct-count.choice', { count }),
      set: { bright: { ...bright, count } },
    })),
  streak: ({ bright }) =>
    [true, false].map((streak) => ({
      id: `${streak}`,
      label: (t) => t(streak ? 'correct-streak.yes' : 'correct-streak.no'),
      set: { bright: { ...bright, streak } },
    })),
  deck: (_battle, { offer }) => [
    {
      id: 'unknown',
      label: (t) => t('correct-deck.unknown'),
      set: { decks: decksBehind(offer, []) },
    },
    ...ALL_DECKS.filter((deck) => !cardFault({ offer, deck })).map((deck): Choice => ({
      id: deck.join(''),
      label: (t) => deckName(t, deck),
      set: { decks: knownDeck(deck) },
    })),
  ],
  ego: () =>
    [...range(MAX_EGO + 1), null].map((ego) => ({
      id: `${ego ?? 'unlimited'}`,
      label: (t) => t(budgetName(ego)),
      set: { ego, affordable: true },
    })),
  turns: () =>
    [undefined, ...range(STANDARD.turns).map((i) => i + 1)].map((turns) => ({
      id: `${turns ?? 'unknown'}`,
      label: (t) =>
        t(turns ? msg('correct-turns.choice', { turns }) : msg('correct-turns.unknown')),
      set: { turnsLeft: turns },
    })),
  rules: ({ bright }) =>
    RULESET_IDS.map((rules) => ({
      id: rules,
      label: (t) => t(rulesName({ rules })),
      set: { bright: { ...bright, rules: ruledBy(rules).rules } },
    })),
} satisfies Record<string, (battle: Tracked, position: Position) => Choice[]>;

export type Correction = keyof typeof CORRECTIONS;

export const CORRECTION_IDS = Object.keys(CORRECTIONS) as Correction[];

export const choicesFor = (correction: Correction, battle: Tracked, position: Position): Choice[] =>
  CORRECTIONS[correction](battle, position);
