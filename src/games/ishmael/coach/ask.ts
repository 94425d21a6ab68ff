import type { Tool, ToolAnswer } from '../../../core/extras.ts';
import { at } from '../../../core/lists.ts';
import type { CommandOption, Options } from '../../../core/options.ts';
import { refused } from '../../../core/rules.ts';
import { phrase, verbatim, type Phrase, type Words } from '../../../core/words.ts';
import type { Notebook } from '../drills/notebook.ts';
import type { Battle } from '../rules/battle.ts';
import { brightFault, faultOf } from '../rules/positions.ts';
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
} from '../rules/turn.ts';
import { advicePage } from '../view/advice.ts';
import { budgetName, cardName, suitName } from '../words/names.ts';
import { readDeck } from './deck-text.ts';

const cardOption = (name: string): CommandOption => ({
  name,
  description: phrase(`ask-card-${name}`),
  required: true,
  kind: 'choice',
  choices: SKILLS.map((card) => ({ value: card, label: cardName(card) })),
});

const OPTIONS: CommandOption[] = [
  {
    name: 'suit',
    description: phrase('ask-suit'),
    required: true,
    kind: 'choice',
    choices: SUITS.map((suit) => ({ value: suit, label: suitName(suit) })),
  },
  cardOption('first'),
  cardOption('second'),
  {
    name: 'potency',
    description: phrase('ask-potency'),
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_POTENCY - 1,
  },
  {
    name: 'count',
    description: phrase('ask-count', { full: FULL_COUNT }),
    required: true,
    kind: 'integer',
    min: 1,
    max: FULL_COUNT,
  },
  { name: 'streak', description: phrase('ask-streak'), kind: 'boolean' },
  {
    name: 'ego',
    description: phrase('ask-ego', STANDARD),
    kind: 'choice',
    choices: [...Array(MAX_EGO + 1).keys(), 'unlimited'].map((uses) => ({
      value: `${uses}`,
      label: verbatim(`${uses}`),
    })),
  },
  {
    name: 'turns',
    description: phrase('ask-turns', STANDARD),
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
  },
  {
    name: 'deck',
    description: phrase('ask-deck'),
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

function assumptions(options: Options, { streak, ego, turns }: Position): Phrase[] {
  return Object.entries({
    streak: phrase(streak ? 'assumed-streak' : 'assumed-no-streak'),
    ego: phrase('assumed-ego', { budget: budgetName(ego) }),
    turns: phrase('assumed-turns', { turns }),
    deck: phrase('assumed-deck'),
  })
    .filter(([name]) => options[name] === undefined)
    .map(([, assumption]) => assumption);
}

function answer(options: Options, { words }: { words: Words }): ToolAnswer<Notebook> {
  const deck = options.deck === undefined ? undefined : readDeck(String(options.deck));
  if (options.deck !== undefined && !deck) return refused(phrase('ask-bad-deck'));
  const position = positionOf(options, deck);
  const fault = faultOf(position);
  if (fault) return refused(phrase('ask-impossible', { fault }));
  const assumed = assumptions(options, position).map((each) => words.say(each));
  const note =
    assumed.length > 0 ? words.say('assumed', { list: words.allOf(assumed) }) : undefined;
  return {
    ok: true,
    screen: { ...advicePage(words, words.say('ask-title'), position, note), rows: [] },
  };
}

function bearsOn(options: Options, state: unknown): boolean {
  const [asked, { position }] = [positionOf(options, undefined), state as Battle];
  const table = ({ suit, potency, count, offer }: Position): string =>
    [suit, potency, count, ...offer.toSorted()].join();
  return table(asked) === table(position);
}

export const askTool: Tool<Notebook> = {
  name: 'coach',
  description: phrase('ask-description'),
  options: OPTIONS,
  advises: true,
  bearsOn,
  open: answer,
};
