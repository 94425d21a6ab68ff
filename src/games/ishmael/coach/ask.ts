import type { Tool, ToolAnswer } from '../../../core/extras.ts';
import { at } from '../../../core/lists.ts';
import type { CommandOption, Options } from '../../../core/options.ts';
import { refused } from '../../../core/rules.ts';
import type { Display } from '../../../core/view.ts';
import { phrase, type Phrase } from '../../../core/words.ts';
import type { Notebook } from '../drills/notebook.ts';
import type { Battle } from '../rules/battle.ts';
import { RULES_OPTION } from '../rules/editions.ts';
import { brightFault, faultOf, freshDeck } from '../rules/positions.ts';
import { ruledBy } from '../rules/rulesets.ts';
import {
  FULL_COUNT,
  FULL_POTENCY,
  MAX_TURNS,
  SKILLS,
  STANDARD,
  SUITS,
  type Deck,
  type Position,
} from '../rules/turn.ts';
import { advicePage } from '../view/advice.ts';
import { budgetName } from '../words/names.ts';
import { readDeck } from './deck-text.ts';
import { CANDIDATES, readTyped, suggest, withCardNames } from './typed.ts';

const typedOption = (name: string, description: Phrase, required = false): CommandOption => ({
  name,
  description,
  required,
  kind: 'text',
  maxLength: 60,
  autocomplete: true,
});

const OPTIONS: CommandOption[] = [
  typedOption('suit', phrase('ask-suit'), true),
  typedOption('first', phrase('ask-card-first'), true),
  typedOption('second', phrase('ask-card-second'), true),
  {
    name: 'potency',
    description: phrase('ask-potency'),
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_POTENCY,
  },
  {
    name: 'count',
    description: phrase('ask-count', { full: FULL_COUNT }),
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_COUNT,
  },
  typedOption('streak', phrase('ask-streak')),
  typedOption('ego', phrase('ask-ego', STANDARD)),
  {
    name: 'turns',
    description: phrase('ask-turns', STANDARD),
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
  },
  { name: 'deck', description: phrase('ask-deck'), kind: 'text', maxLength: 60 },
  RULES_OPTION,
];

/** The options with each typed one as its value, which is undefined where it cannot be read. */
const understood = (options: Options): Options => ({
  ...options,
  ...Object.fromEntries(
    Object.keys(CANDIDATES).map((name) => [
      name,
      options[name] === undefined ? undefined : readTyped(name, String(options[name])),
    ]),
  ),
});

const named = <T>(values: readonly T[], option: unknown): T =>
  at(values, values.indexOf(option as T));

function positionOf(options: Options, deck: Deck | undefined): Position {
  const offer = [named(SKILLS, options.first), named(SKILLS, options.second)] as const;
  const [potency, count] = [Number(options.potency), Number(options.count)];
  const ruled = ruledBy(options.rules);
  const needsStreak =
    brightFault({ ...ruled, potency, count, streak: false }) !== undefined && count > 0;
  return {
    ...ruled,
    suit: named(SUITS, options.suit),
    offer,
    potency,
    count,
    streak: options.streak === undefined ? needsStreak : options.streak === 'true',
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

function answer(typed: Options, display: Display): ToolAnswer<Notebook> {
  const { words } = display;
  const options = understood(typed);
  const [name, candidates] =
    Object.entries(CANDIDATES).find(
      ([each]) => typed[each] !== undefined && options[each] === undefined,
    ) ?? [];
  if (name && candidates)
    return refused(
      phrase('ask-unread', {
        name,
        choices: words.oneOf(candidates.map(({ label }) => words.say(label))),
      }),
    );
  const deck =
    options.deck === undefined ? undefined : readDeck(withCardNames(String(options.deck)));
  if (options.deck !== undefined && !deck) return refused(phrase('ask-bad-deck'));
  const position = positionOf(options, deck);
  const fault = faultOf(position);
  if (fault) return refused(phrase('ask-impossible', { fault }));
  const assumed = assumptions(options, position).map((each) => words.say(each));
  const note =
    assumed.length > 0 ? words.say('assumed', { list: words.allOf(assumed) }) : undefined;
  return {
    ok: true,
    screen: { ...advicePage(display, words.say('ask-title'), position, note), rows: [] },
  };
}

function bearsOn(options: Options, state: unknown): boolean {
  const [asked, { position }] = [positionOf(understood(options), undefined), state as Battle];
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
  suggest,
};
