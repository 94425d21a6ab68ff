import type { Tool, ToolAnswer } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { CommandOption, Options } from '../../../core/options.ts';
import { allOf, capitalised, counted } from '../../../core/english.ts';
import { brightFault, faultOf } from '../positions.ts';
import {
  FULL_COUNT,
  FULL_DECK,
  FULL_POTENCY,
  MAX_EGO,
  MAX_TURNS,
  SKILLS,
  STANDARD,
  SUITS,
  without,
  type Deck,
  type Position,
  type Situation,
} from '../rules.ts';
import { advicePage } from '../view/advice.ts';
import { budgetName, cardName } from '../view/names.ts';
import { readDeck } from './deck-text.ts';
import type { Notebook } from './notebook.ts';

const DECK_FORMS =
  'That deck could not be read. Give how many S1, S2 and S3 are undrawn (`2 2 1`), the cards ' +
  'themselves (`S1 S1 S3`), or `empty`.';

const cardOption = (name: string): CommandOption => ({
  name,
  description: `The ${name} card on offer`,
  required: true,
  kind: 'choice',
  choices: SKILLS.map((card) => ({ value: card, label: cardName(card) })),
});

const OPTIONS: CommandOption[] = [
  {
    name: 'suit',
    description: 'The suit now',
    required: true,
    kind: 'choice',
    choices: SUITS.map((suit) => ({ value: suit, label: capitalised(suit) })),
  },
  cardOption('first'),
  cardOption('second'),
  {
    name: 'potency',
    description: 'Bright Potency now',
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_POTENCY - 1,
  },
  {
    name: 'count',
    description: `Bright Count: turns left in this cycle (${FULL_COUNT} as it starts)`,
    required: true,
    kind: 'integer',
    min: 1,
    max: FULL_COUNT,
  },
  { name: 'streak', description: 'Did the previous turn of this cycle match?', kind: 'boolean' },
  {
    name: 'ego',
    description: `Uses of EGO left (${STANDARD.ego} if left out)`,
    kind: 'choice',
    choices: [...Array(MAX_EGO + 1).keys(), 'unlimited'].map((uses) => ({
      value: `${uses}`,
      label: `${uses}`,
    })),
  },
  {
    name: 'turns',
    description: `Turns left, counting this one (a ${STANDARD.turns}-turn battle's first cycle if left out)`,
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
  },
  {
    name: 'deck',
    description: 'Undrawn cards: counts of S1, S2 and S3 (2 2 1), a list (S1 S1 S3), or empty',
    kind: 'text',
    maxLength: 60,
  },
];

/** Two S3 on offer come from two decks, so then only the second is missing from this one. */
function freshDeck(offer: Situation['offer']): Deck {
  const deck = offer.reduce(without, FULL_DECK);
  return deck.some((copies) => copies < 0) ? without(FULL_DECK, offer[1]) : deck;
}

const named = <T>(values: readonly T[], option: unknown): T =>
  at(values, values.indexOf(option as T));

function positionOf(options: Options, deck: Deck | undefined): Position {
  const offer = [named(SKILLS, options.first), named(SKILLS, options.second)] as const;
  const [potency, count] = [Number(options.potency), Number(options.count)];
  const needsStreak = brightFault({ potency, count, streak: false }) !== undefined;
  return {
    suit: named(SUITS, options.suit),
    offer,
    potency,
    count,
    streak: Boolean(options.streak ?? needsStreak),
    ego: options.ego === 'unlimited' ? null : Number(options.ego ?? STANDARD.ego),
    turns: Number(options.turns ?? STANDARD.turns - FULL_COUNT + count),
    deck: deck ?? freshDeck(offer),
  };
}

function assumptions(options: Options, { streak, ego, turns }: Position): string[] {
  return Object.entries({
    streak: streak ? 'a streak (this Potency needs one)' : 'no streak',
    ego: `${budgetName(ego)} left`,
    turns: `${counted(turns, 'turn')} left`,
    deck: 'a deck just shuffled and dealt from',
  })
    .filter(([name]) => options[name] === undefined)
    .map(([, assumption]) => assumption);
}

function answer(options: Options): ToolAnswer<Notebook> {
  const deck = options.deck === undefined ? undefined : readDeck(String(options.deck));
  if (options.deck !== undefined && !deck) return { ok: false, reason: DECK_FORMS };
  const position = positionOf(options, deck);
  const fault = faultOf(position);
  if (fault) return { ok: false, reason: `That position cannot happen. ${fault}` };
  const assumed = assumptions(options, position);
  const note = assumed.length > 0 ? `Assumed: ${allOf(assumed)}.` : undefined;
  return { ok: true, screen: { ...advicePage('Coach', position, note), rows: [] } };
}

export const askTool: Tool<Notebook> = {
  name: 'coach',
  description: 'Ask for the best action in any Ishmael position',
  options: OPTIONS,
  advises: true,
  open: answer,
};
