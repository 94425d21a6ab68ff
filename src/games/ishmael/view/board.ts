import type { Viewing } from '../../../core/game.ts';
import type { Action, Button, Screen } from '../../../core/screen.ts';
import { counted, lines } from '../../../core/english.ts';
import { isOver, turnOf, type Battle } from '../battle.ts';
import { par, ratingOf } from '../coach/solver.ts';
import { FULL_POTENCY, KOZAN_POTENCY, resolve, STANDARD, type Move } from '../rules.ts';
import { amount, budgetName, moveName, SUIT_COLOUR } from './names.ts';
import { recapText } from './recap.ts';
import { moveButtons, tableText } from './table.ts';

const GOAL =
  `Match the suit to build Potency. Reach ${FULL_POTENCY}, or end the Count on ${KOZAN_POTENCY} or more, ` +
  'and 💥 **Kōzan** flips that many coins for hits.';

const FREE_EGO = 'Unlimited EGO is best used every turn. A budget makes it a real choice.';

const HINT: Button = { label: 'Hint', emoji: '💡', action: { kind: 'hint' } };

const moveAction = (move: string): Action => ({ kind: 'move', move });

export function assistedText(battle: Battle, { hinted }: Viewing): string | false {
  const helps = [hinted && 'hints', battle.coaching === 'tutor' && 'tutor'].filter(Boolean);
  return helps.length > 0 && `-# Assisted: ${helps.join(' and ')}`;
}

/** After a battle the seed is a new one, since the player has seen this one's cards. */
export function budgetButton(battle: Battle): Button {
  const options = { turns: battle.turns, ego: STANDARD.ego, coach: battle.coaching };
  const fresh = isOver(battle);
  return {
    label: `${fresh ? 'New battle with' : 'Switch to a budget of'} ${STANDARD.ego} EGO`,
    emoji: '🎯',
    action: { kind: 'switch', options, fresh },
  };
}

function tutorText({ position }: Battle, move: Move): string {
  const cost = amount(ratingOf(position, move).cost);
  return `\n✋ **Wait: ${moveName(position, move)} would cost ${cost} hits.** There is a better action.`;
}

function actionRows(battle: Battle, viewing: Viewing): Button[][] {
  const hint = viewing.strict ? [] : [HINT];
  if (battle.stopped) {
    const rethink: Button = { label: 'Rethink', style: 'primary', action: moveAction('rethink') };
    const anyway: Button = { label: 'Play anyway', style: 'danger', action: moveAction('anyway') };
    return [[rethink, anyway, ...hint]];
  }
  const [cards, others] = moveButtons(battle.position, moveAction);
  return [cards, [...others, ...hint]];
}

export function board(battle: Battle, viewing: Viewing): Screen {
  const { position, last, stopped, turns, budget, hits } = battle;
  const held = last !== undefined && resolve(last.from, last.move).next.hand.length > 0;
  const offersBudget = !last && !stopped && budget === null && !viewing.strict;
  const score = `**${counted(hits, 'hit')}** · par ${par(turns, budget).toFixed(1)}`;
  return {
    title: `Ishmael · turn ${turnOf(battle, position)} of ${turns}`,
    body: lines(
      `${score} · ${budgetName(position.ego)}${position.ego === null ? '' : ' left'}`,
      assistedText(battle, viewing),
      last ? recapText(battle, last) : `> ${GOAL}`,
      tableText(position, held),
      stopped && tutorText(battle, stopped),
      offersBudget && `\n🎯 ${FREE_EGO}`,
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: [...actionRows(battle, viewing), ...(offersBudget ? [[budgetButton(battle)]] : [])],
  };
}
