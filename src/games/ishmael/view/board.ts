import type { Options } from '../../../core/options.ts';
import type { Action, Board, Button } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { par, ratingOf } from '../coach/solver.ts';
import { turnOf, type Battle } from '../rules/battle.ts';
import { RULESET_IDS, rulesetIdOf } from '../rules/rulesets.ts';
import { FULL_POTENCY, KOZAN_POTENCY, resolve, STANDARD, type Move } from '../rules/turn.ts';
import { amount, moveName, rulesName } from '../words/names.ts';
import { commentOn, isCut, recapText } from './recap.ts';
import { moveButtons, tableText } from './table.ts';
import { SUIT_COLOUR } from './tiles.ts';

export const WHY_TOPIC = 'why';

const BUDGETS = [0, 1, STANDARD.ego, null];

const moveAction = (move: string): Action => ({ kind: 'move', move });

/** The battle's own options, with some changed. */
export const optionsOf = (
  { turns, budget, coaching, position }: Battle,
  changes: Options,
): Options => ({
  turns,
  ego: budget ?? undefined,
  coach: coaching,
  rules: position.rules,
  ...changes,
});

function switchRows(words: Words, battle: Battle): Button[][] {
  const to = (label: string, changes: Options, chosen: boolean): Button => ({
    label,
    disabled: chosen,
    style: chosen ? 'primary' : undefined,
    action: { kind: 'switch', options: optionsOf(battle, changes) },
  });
  return [
    RULESET_IDS.map((rules) =>
      to(words.say(rulesName({ rules })), { rules }, rules === rulesetIdOf(battle.position)),
    ),
    BUDGETS.map((ego) =>
      to(
        words.say('budget-button', { ego: ego ?? '∞' }),
        { ego: ego ?? undefined },
        ego === battle.budget,
      ),
    ),
  ];
}

function actionRows(battle: Battle, viewing: Viewing): Button[][] {
  const { words, mode } = viewing;
  const { position, last, stopped } = battle;
  const hint: Button[] =
    mode === 'solo' ? [{ label: words.say('hint'), action: { kind: 'hint' } }] : [];
  const held = last !== undefined && resolve(last.from, last.move).next.hand.length > 0;
  const [cards, others] = moveButtons(viewing, position, moveAction, held);
  if (!stopped) return [cards, [...others, ...hint]];
  // The moves stay where they were, greyed out, so that a double tap cannot pass the tutor.
  const greyed = (buttons: Button[]): Button[] =>
    buttons.map((button) => ({ ...button, disabled: true }));
  return [greyed(cards), [...greyed(others), ...hint]];
}

function tutorText(words: Words, { position }: Battle, move: Move): string {
  return `> ${words.say('tutor-wait', { move: moveName(position, move), cost: amount(ratingOf(position, move).cost) })}`;
}

const tutorButtons = (words: Words): Button[] => [
  { label: words.say('move-rethink'), style: 'primary', action: moveAction('rethink') },
  { label: words.say('move-anyway'), style: 'danger', action: moveAction('anyway') },
];

function goalText(words: Words, { budget, position }: Battle, opening: boolean): string {
  const goal = opening && budget === null && !position.rules ? 'free-ego' : 'goal';
  return `> -# ${words.say(goal, { full: FULL_POTENCY, enough: KOZAN_POTENCY })}`;
}

export function board(battle: Battle, viewing: Viewing): Board {
  const { words, mode } = viewing;
  const { position, last, stopped, turns, budget, hits } = battle;
  const comment = last && !stopped ? commentOn(viewing, battle, last) : [];
  const opening = !last && !stopped && mode === 'solo';
  const note = words.say('par', {
    rules: phrase(`rules-${rulesetIdOf(position)}.short`),
    par: words.number(par(turns, budget, position), 1),
  });
  return {
    title: words.say('board-title', { turn: turnOf(battle, position), turns, hits }),
    body: lines(
      stopped
        ? tutorText(words, battle, stopped)
        : last
          ? recapText(viewing, battle, last, comment)
          : goalText(words, battle, opening),
      tableText(viewing, position, note),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: [...actionRows(battle, viewing), ...(opening ? switchRows(words, battle) : [])],
    beside: stopped
      ? tutorButtons(words)
      : isCut(comment)
        ? [{ label: words.say('why-button'), action: { kind: 'aside', topic: WHY_TOPIC } }]
        : [],
  };
}
