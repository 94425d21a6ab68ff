// The daily post's position. Votes are stored, so one seed asks the same in every release. That is
// why positions are sorted into four fixed kinds here, and not by the coach's ideas, which may change.
import type { Poll } from '../../../engine/extras.ts';
import { stream } from '../../../engine/random.ts';
import type { Display } from '../../../engine/view.ts';
import { bestMove, rate, ratingOf } from '../coach/solver.ts';
import { obviousMove } from '../coach/strategy.ts';
import { freshDeck } from '../rules/positions.ts';
import type { Position } from '../rules/turn.ts';
import { adviceText } from '../view/advice.ts';
import { positionText } from '../view/table.ts';
import { moveEmoji, SUIT_COLOUR } from '../view/tiles.ts';
import { moveLabel } from '../words/names.ts';
import { isClear, nearestMiss, TRAP_CHANCE, wander } from './wander.ts';

const KINDS = ['defend', 'ego', 'match', 'deck'] as const;

/** Positions looked at before any clear one will do. */
const PATIENCE = 1500;

function kindOf(position: Position): (typeof KINDS)[number] {
  const obvious = ratingOf(position, obviousMove(position));
  const wrong = (obvious.correct ? (nearestMiss(position) ?? obvious) : obvious).move;
  const moves = [bestMove(position), wrong];
  if (moves.includes('ego')) return 'ego';
  if (ratingOf({ ...position, deck: freshDeck(position.offer) }, wrong).correct) return 'deck';
  return moves.includes('defend') ? 'defend' : 'match';
}

export function pollPosition(seed: string): Position {
  const rolls = stream(seed, 'poll');
  const [kind, trap] = [rolls.pick(KINDS), rolls.chance(TRAP_CHANCE)];
  const positions = wander({ rules: 'limbus' }, rolls);
  for (let seen = 0; ; seen++) {
    const position = positions.next().value;
    if (!isClear(position)) continue;
    const fits = seen > PATIENCE / 3 || ratingOf(position, obviousMove(position)).correct !== trap;
    if (seen > PATIENCE || (fits && kindOf(position) === kind)) return position;
  }
}

export function poll(seed: string, display: Display): Poll {
  const { t } = display;
  const position = pollPosition(seed);
  return {
    question: {
      title: t('poll-title'),
      body: positionText(display, position),
      colour: SUIT_COLOUR[position.suit],
    },
    choices: rate(position).map(({ move, correct }) => ({
      id: move,
      label: t(moveLabel(position, move)),
      emoji: moveEmoji(display, position, move),
      best: correct,
    })),
    answer: adviceText(t, position),
  };
}
