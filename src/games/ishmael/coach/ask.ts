// The typed form of /coach, which answers one position.
import type { ToolReply, ToolScreen } from '../../../engine/extras.ts';
import { at } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/options.ts';
import { refused, type Refused } from '../../../engine/rules.ts';
import type { Button, GlobalAction } from '../../../engine/screen.ts';
import { paragraphs, small } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import type { Battle } from '../rules/battle.ts';
import { brightFault, faultOf, freshDeck, unpack } from '../rules/positions.ts';
import { DEFAULT_RULES, ruledBy } from '../rules/rulesets.ts';
import { assumedTurns, SKILLS, STANDARD, SUITS, type Deck, type Position } from '../rules/turn.ts';
import { coachPress } from '../tracker/buttons.ts';
import { fromTap } from '../tracker/taps.ts';
import { adviceText, whyPage } from '../view/advice.ts';
import { whyButton } from '../view/board.ts';
import { positionText } from '../view/table.ts';
import { COACH_COLOUR } from '../view/tiles.ts';
import { budgetName } from '../words/names.ts';
import { readDeck } from './deck-text.ts';
import { CANDIDATES, readTyped, withCardNames } from './typed.ts';

/** The options with each text as the value that it names. */
export function readOptions(
  typed: Options,
  t: Translator,
): { ok: true; options: Options } | Refused {
  const options = { ...typed };
  for (const [name, candidates] of Object.entries(CANDIDATES)) {
    if (typed[name] === undefined) continue;
    const text = String(typed[name]);
    options[name] = readTyped(name, text);
    // "ego:yes" gives no number of uses, so it is as if left out, and the answer says what it assumed.
    if (options[name] === undefined && !(name === 'ego' && readTyped('streak', text) === 'true'))
      return refused(
        msg('ask-unread', { name, choices: t.oneOf(candidates.map(({ label }) => t(label))) }),
      );
  }
  return { ok: true, options };
}

export const egoOf = ({ ego = STANDARD.ego }: Options): number | null =>
  ego === 'unlimited' ? null : Number(ego);

const named = <T>(values: readonly T[], option: unknown): T =>
  at(values, values.indexOf(option as T));

function positionOf(options: Options, deck: Deck | undefined): Position {
  const offer = [named(SKILLS, options.first), named(SKILLS, options.second)] as const;
  const [potency, count] = [Number(options.potency), Number(options.count)];
  const ruled = ruledBy(options.rules ?? DEFAULT_RULES);
  const needsStreak =
    brightFault({ ...ruled, potency, count, streak: false }) !== undefined && count > 0;
  return {
    ...ruled,
    suit: named(SUITS, options.suit),
    offer,
    potency,
    count,
    streak: options.streak === undefined ? needsStreak : options.streak === 'true',
    ego: egoOf(options),
    turns: Number(options.turns ?? assumedTurns(count)),
    deck: deck ?? freshDeck(offer),
  };
}

const assumptions = (options: Options, { streak, ego, turns }: Position): MessageRef[] =>
  Object.entries({
    streak: msg(streak ? 'assumed-streak' : 'assumed-no-streak'),
    ego: msg('assumed-ego', { budget: budgetName(ego) }),
    turns: msg('assumed-turns', { turns }),
    deck: msg('assumed-deck'),
  })
    .filter(([name]) => options[name] === undefined)
    .map(([, assumption]) => assumption);

/** Whether a battle of the bot's own has this suit, Bright and cards, so that the advice is a hint. */
export function showsTableOf(position: Position): (state: unknown) => boolean {
  const table = ({ suit, potency, count, offer }: Position): string =>
    [suit, potency, count, ...offer.toSorted()].join();
  return (state) => table(position) === table((state as Battle).position);
}

const followButton = (t: Translator, tap: string): Button<GlobalAction> => ({
  label: t('ask-follow'),
  style: 'primary',
  action: coachPress(tap),
});

export function answer(options: Options, display: Display): ToolReply<never> {
  const { t } = display;
  const deck =
    options.deck === undefined ? undefined : readDeck(withCardNames(String(options.deck)));
  if (options.deck !== undefined && !deck) return refused(msg('ask-bad-deck'));
  const position = positionOf(options, deck);
  const fault = faultOf(position);
  if (fault) return refused(msg('ask-impossible', { fault }));
  const assumed = assumptions(options, position).map((each) => t(each));
  const tap = fromTap(
    position,
    (['turns', 'deck'] as const).filter((name) => options[name] !== undefined),
  );
  const body = paragraphs(
    positionText(display, position),
    adviceText(t, position),
    assumed.length > 0 ? small(t('assumed', { list: t.allOf(assumed) })) : '',
  );
  const rows = [[followButton(t, tap), whyButton(t, coachPress(`figures ${tap}`))]];
  return {
    ok: true,
    screen: { title: t('ask-title'), body, colour: COACH_COLOUR, rows },
    advisesOn: showsTableOf(position),
  };
}

/** Why? under an answer. The tap that follows on from the answer holds its position. */
export function figures(tap: string, display: Display): ToolScreen<never> {
  const position = unpack(at(tap.split(' '), 1));
  const rows = [[followButton(display.t, tap)]];
  return {
    ok: true,
    screen: { ...whyPage(display, position), rows },
    advisesOn: showsTableOf(position),
  };
}
