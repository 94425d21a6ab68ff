import type { Options } from '../../../engine/options.ts';
import type { Board, Button, GameAction, Row } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Viewing } from '../../../engine/view.ts';
import type { MessageRef, Translator } from '../../../i18n/translator.ts';
import { choiceMatters, ratingOf } from '../coach/solver.ts';
import { courseButton } from '../course/actions.ts';
import { hasTutor, isOver, turnOf, type Battle } from '../rules/battle.ts';
import { DEFAULT_RULES, RULESET_IDS, rulesetIdOf, type RulesetId } from '../rules/rulesets.ts';
import { FULL_POTENCY, KOZAN_POTENCY, resolve, STANDARD, type Move } from '../rules/turn.ts';
import { budgetName, moveName, rulesName } from '../words/names.ts';
import { lossText } from '../words/phrases.ts';
import { quoted, recapText } from './recap.ts';
import { moveButtons, tableText } from './table.ts';
import { SUIT_COLOUR } from './tiles.ts';

export const WHY_TOPIC = 'why';

interface Terms {
  rules: RulesetId;
  ego: number | null;
}

const BUDGETS = [0, 1, STANDARD.ego, null];

const moveAction = (move: string): GameAction => ({ kind: 'move', move });

/** The battle's own options, under other terms. */
export const optionsOf = (battle: Battle, { rules, ego }: Terms): Options => ({
  turns: battle.turns,
  ego: ego ?? undefined,
  coach: hasTutor(battle) ? 'tutor-costly' : battle.coaching,
  rules,
});

const termsArgs = ({ rules, ego }: Terms): Record<string, MessageRef> => ({
  rules: rulesName({ rules }),
  budget: budgetName(ego),
});

/** Whether the coach comments on the last move. */
export const isJudged = (battle: Battle, { allowed, replaying, givenUp }: Viewing): boolean =>
  isOver(battle) || givenUp || (allowed.verdicts && (replaying || battle.coaching !== 'end'));

function openingRows(battle: Battle, { t, newcomer }: Viewing): Row[] {
  const rules = rulesetIdOf(battle.position);
  const switchTo = (terms: Terms): { label: string; action: GameAction } => ({
    label: t('switch-to', termsArgs(terms)),
    action: { kind: 'switch', options: optionsOf(battle, terms) },
  });
  const opposite: Terms =
    rules === 'simple' && battle.budget === null
      ? { rules: DEFAULT_RULES, ego: STANDARD.ego }
      : { rules: 'simple', ego: null };
  const others = RULESET_IDS.toReversed()
    .flatMap((each) => BUDGETS.map((ego) => ({ rules: each, ego })))
    .filter((terms) => terms.rules !== rules || terms.ego !== battle.budget);
  return [
    [{ ...courseButton(t), style: newcomer ? 'primary' : undefined }, switchTo(opposite)],
    { placeholder: t('switch-menu'), items: others.map(switchTo) },
  ];
}

function goalText({ turns, budget, position }: Battle, { t, newcomer, allowed }: Viewing): string {
  const rules = rulesetIdOf(position);
  return lines(
    t('goal', { full: FULL_POTENCY, enough: KOZAN_POTENCY }),
    t(`goal-terms.${rules}`, { turns, budget: budgetName(budget) }),
    allowed.help && rules !== 'simple' && t('goal-simple'),
    allowed.help && budget === null && rules === 'simple' && t('goal-free-ego'),
    allowed.help && newcomer && t('goal-newcomer'),
  );
}

const tutorText = (t: Translator, { position }: Battle, move: Move): string =>
  t('tutor-wait', {
    move: moveName(position, move),
    cost: lossText(t, ratingOf(position, move).cost),
  });

export const whyButton = <A>(t: Translator, action: A): Button<A> => ({
  label: t('why-button'),
  action,
});

function rowsOf(battle: Battle, viewing: Viewing): Row[] {
  const { t, allowed } = viewing;
  const hint: Button[] = allowed.help ? [{ label: t('hint'), action: { kind: 'hint' } }] : [];
  if (battle.stopped)
    return [
      [
        { label: t('move-rethink'), style: 'primary', action: moveAction('rethink') },
        { label: t('move-anyway'), style: 'danger', action: moveAction('anyway') },
        ...hint,
      ],
    ];
  const [cards, others] = moveButtons(viewing, battle.position, moveAction);
  return [
    cards,
    [...others, ...hint],
    ...(!battle.last && allowed.help ? openingRows(battle, viewing) : []),
  ];
}

export function board(battle: Battle, viewing: Viewing): Board {
  const { t } = viewing;
  const { position, last, stopped, turns, hits } = battle;
  const judged = isJudged(battle, viewing);
  const held = last && resolve(last.from, last.move).next.hand.length > 0;
  const news =
    last && !stopped
      ? recapText(t, battle, last, judged)
      : quoted(stopped ? tutorText(t, battle, stopped) : goalText(battle, viewing));
  return {
    title: t('board-title', { turn: turnOf(battle, position), turns, hits }),
    body: paragraphs(news, tableText(viewing, position, held)),
    colour: SUIT_COLOUR[position.suit],
    rows: rowsOf(battle, viewing),
    beside:
      last && judged && !stopped && choiceMatters(last.from)
        ? [{ label: t('why-button.last'), action: { kind: 'page', topic: WHY_TOPIC } }]
        : [],
  };
}
