import type { Action, Button, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { par, ratingOf } from '../coach/solver.ts';
import { isOver, turnOf, type Battle } from '../rules/battle.ts';
import { FULL_POTENCY, KOZAN_POTENCY, resolve, STANDARD, type Move } from '../rules/turn.ts';
import { amount, moveName } from '../words/names.ts';
import { SUIT_COLOUR } from './names.ts';
import { recapText } from './recap.ts';
import { moveButtons, tableText } from './table.ts';

const moveAction = (move: string): Action => ({ kind: 'move', move });

export function assistedText(battle: Battle, { words, assisted }: Viewing): string | false {
  if (battle.coaching === 'tutor') return `-# ${words.say('assisted-tutor')}`;
  return assisted && `-# ${words.say('assisted')}`;
}

/** After a battle the seed is a new one, since the player has seen this one's cards. */
export function budgetButton(words: Words, battle: Battle): Button {
  const options = { turns: battle.turns, ego: STANDARD.ego, coach: battle.coaching };
  const fresh = isOver(battle);
  return {
    label: words.say(fresh ? 'budget-new' : 'budget-switch', STANDARD),
    emoji: '🎯',
    action: { kind: 'switch', options, fresh },
  };
}

function tutorText(words: Words, { position }: Battle, move: Move): string {
  const cost = amount(ratingOf(position, move).cost);
  return `\n${words.say('tutor-wait', { move: moveName(position, move), cost })}`;
}

function actionRows(battle: Battle, { words, mode }: Viewing): Button[][] {
  const hint: Button[] =
    mode === 'solo' ? [{ label: words.say('hint'), emoji: '💡', action: { kind: 'hint' } }] : [];
  if (battle.stopped) {
    return [
      [
        { label: words.say('move-rethink'), style: 'primary', action: moveAction('rethink') },
        ...hint,
        // Third, where no move's button was, so that a double tap cannot pass the tutor.
        { label: words.say('move-anyway'), style: 'danger', action: moveAction('anyway') },
      ],
    ];
  }
  const [cards, others] = moveButtons(words, battle.position, moveAction);
  return [cards, [...others, ...hint]];
}

export function board(battle: Battle, viewing: Viewing): Screen {
  const { words, givenUp } = viewing;
  const { position, last, stopped, turns, budget, hits } = battle;
  const held = last !== undefined && resolve(last.from, last.move).next.hand.length > 0;
  const offersBudget = !last && !stopped && budget === null && viewing.mode === 'solo';
  const rows = [
    ...actionRows(battle, viewing),
    ...(offersBudget ? [[budgetButton(words, battle)]] : []),
  ];
  return {
    title: words.say('board-title', { turn: turnOf(battle, position), turns }),
    body: lines(
      words.say('score', {
        hits,
        par: words.number(par(turns, budget), 1),
        ego: position.ego ?? 'unlimited',
      }),
      assistedText(battle, viewing),
      last
        ? recapText(words, battle, last)
        : `> ${words.say('goal', { full: FULL_POTENCY, enough: KOZAN_POTENCY })}`,
      tableText(words, position, held),
      stopped && tutorText(words, battle, stopped),
      offersBudget && `\n🎯 ${words.say('free-ego')}`,
    ),
    colour: SUIT_COLOUR[position.suit],
    rows: givenUp ? [] : rows,
  };
}
