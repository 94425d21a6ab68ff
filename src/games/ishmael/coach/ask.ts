import type { Tool, ToolReply } from '../../../engine/extras.ts';
import { at } from '../../../engine/lists.ts';
import type { CommandOption, Options } from '../../../engine/options.ts';
import { refused } from '../../../engine/rules.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { PlayerData } from '../drills/player-data.ts';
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

const typedOption = (name: string, description: MessageRef, required = false): CommandOption => ({
  name,
  description,
  required,
  kind: 'text',
  maxLength: 60,
  autocomplete: true,
});

const OPTIONS: CommandOption[] = [
  typedOption('suit', msg('ask-suit'), true),
  typedOption('first', msg('ask-card-first'), true),
  typedOption('second', msg('ask-card-second'), true),
  {
    name: 'potency',
    description: msg('ask-potency'),
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_POTENCY,
  },
  {
    name: 'count',
    description: msg('ask-count', { full: FULL_COUNT }),
    required: true,
    kind: 'integer',
    min: 0,
    max: FULL_COUNT,
  },
  typedOption('streak', msg('ask-streak')),
  typedOption('ego', msg('ask-ego', STANDARD)),
  {
    name: 'turns',
    description: msg('ask-turns', STANDARD),
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
  },
  { name: 'deck', description: msg('ask-deck'), kind: 'text', maxLength: 60 },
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

function assumptions(options: Options, { streak, ego, turns }: Position): MessageRef[] {
  return Object.entries({
    streak: msg(streak ? 'assumed-streak' : 'assumed-no-streak'),
    ego: msg('assumed-ego', { budget: budgetName(ego) }),
    turns: msg('assumed-turns', { turns }),
    deck: msg('assumed-deck'),
  })
    .filter(([name]) => options[name] === undefined)
    .map(([, assumption]) => assumption);
}

function answer(typed: Options, display: Display): ToolReply<PlayerData> {
  const { t } = display;
  const options = understood(typed);
  const [name, candidates] =
    Object.entries(CANDIDATES).find(
      ([each]) => typed[each] !== undefined && options[each] === undefined,
    ) ?? [];
  if (name && candidates)
    return refused(
      msg('ask-unread', {
        name,
        choices: t.oneOf(candidates.map(({ label }) => t(label))),
      }),
    );
  const deck =
    options.deck === undefined ? undefined : readDeck(withCardNames(String(options.deck)));
  if (options.deck !== undefined && !deck) return refused(msg('ask-bad-deck'));
  const position = positionOf(options, deck);
  const fault = faultOf(position);
  if (fault) return refused(msg('ask-impossible', { fault }));
  const assumed = assumptions(options, position).map((each) => t(each));
  const note = assumed.length > 0 ? t('assumed', { list: t.allOf(assumed) }) : undefined;
  return {
    ok: true,
    screen: { ...advicePage(display, t('ask-title'), position, note), rows: [] },
  };
}

function bearsOn(options: Options, state: unknown): boolean {
  const [asked, { position }] = [positionOf(understood(options), undefined), state as Battle];
  const table = ({ suit, potency, count, offer }: Position): string =>
    [suit, potency, count, ...offer.toSorted()].join();
  return table(asked) === table(position);
}

export const askTool: Tool<PlayerData> = {
  name: 'coach',
  description: msg('ask-description'),
  options: OPTIONS,
  advises: true,
  open(options, context) {
    const reply = answer(options, context);
    return reply.ok ? { ...reply, advisesOn: (state) => bearsOn(options, state) } : reply;
  },
  suggest,
};
