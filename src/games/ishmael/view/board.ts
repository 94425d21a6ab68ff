import type { Options } from '../../../engine/options.ts';
import type { GameAction, Board, Button } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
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

const moveAction = (move: string): GameAction => ({ kind: 'move', move });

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

function switchRows(t: Translator, battle: Battle): Button[][] {
  const to = (label: string, changes: Options, chosen: boolean): Button => ({
    label,
    disabled: chosen,
    style: chosen ? 'primary' : undefined,
    action: { kind: 'switch', options: optionsOf(battle, changes) },
  });
  return [
    RULESET_IDS.map((rules) =>
      to(t(rulesName({ rules })), { rules }, rules === rulesetIdOf(battle.position)),
    ),
    BUDGETS.map((ego) =>
      to(t('budget-button', { ego: ego ?? '∞' }), { ego: ego ?? undefined }, ego === battle.budget),
    ),
  ];
}

function actionRows(battle: Battle, viewing: Viewing): Button[][] {
  const { t, allowed } = viewing;
  const { position, last, stopped } = battle;
  const hint: Button[] = allowed.help ? [{ label: t('hint'), action: { kind: 'hint' } }] : [];
  const held = last !== undefined && resolve(last.from, last.move).next.hand.length > 0;
  const [cards, others] = moveButtons(viewing, position, moveAction, held);
  if (!stopped) return [cards, [...others, ...hint]];
  // The moves stay where they were, greyed out, so that a double tap cannot pass the tutor.
  const greyed = (buttons: Button[]): Button[] =>
    buttons.map((button) => ({ ...button, disabled: true }));
  return [greyed(cards), [...greyed(others), ...hint]];
}

function tutorText(t: Translator, { position }: Battle, move: Move): string {
  return `> ${t('tutor-wait', { move: moveName(position, move), cost: amount(ratingOf(position, move).cost) })}`;
}

const tutorButtons = (t: Translator): Button[] => [
  { label: t('move-rethink'), style: 'primary', action: moveAction('rethink') },
  { label: t('move-anyway'), style: 'danger', action: moveAction('anyway') },
];

function goalText(t: Translator, { budget, position }: Battle, opening: boolean): string {
  const goal = opening && budget === null && !position.rules ? 'free-ego' : 'goal';
  return `> -# ${t(goal, { full: FULL_POTENCY, enough: KOZAN_POTENCY })}`;
}

export function board(battle: Battle, viewing: Viewing): Board {
  const { t, allowed } = viewing;
  const { position, last, stopped, turns, budget, hits } = battle;
  const comment = last && !stopped ? commentOn(viewing, battle, last) : [];
  const opening = !last && !stopped && allowed.help;
  const note = t('par', {
    rules: msg(`rules-${rulesetIdOf(position)}.short`),
    par: t.number(par(turns, budget, position), 1),
  });
  return {
    title: t('board-title', { turn: turnOf(battle, position), turns, hits }),
    body: lines(
      stopped
        ? tutorText(t, battle, stopped)
        : last
          ? recapText(viewing, battle, last, comment)
          : goalText(t, battle, opening),
      tableText(viewing, position, note),
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: [...actionRows(battle, viewing), ...(opening ? switchRows(t, battle) : [])],
    beside: stopped
      ? tutorButtons(t)
      : isCut(comment)
        ? [{ label: t('why-button'), action: { kind: 'page', topic: WHY_TOPIC } }]
        : [],
  };
}
