import type { Poll } from '../../../engine/extras.ts';
import { stream } from '../../../engine/random.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { rate } from '../coach/solver.ts';
import { resourcesText, tableText } from '../view/table.ts';
import { moveEmoji, SUIT_COLOUR } from '../view/tiles.ts';
import { moveLabel } from '../words/names.ts';
import { reasonText } from '../words/reasons.ts';
import { findPuzzle } from './puzzles.ts';
import { THEMES } from './themes.ts';

/** The daily post's position, under the daily's rules. */
export function poll(seed: string, display: Display): Poll {
  const { t } = display;
  const rolls = stream(seed, 'poll');
  const position = findPuzzle({ rules: 'limbus' }, rolls.pick(THEMES), rolls);
  return {
    question: {
      title: t('poll-title'),
      body: lines(resourcesText(t, position), tableText(display, position)),
      colour: SUIT_COLOUR[position.suit],
    },
    choices: rate(position).map(({ move, correct }) => ({
      id: move,
      label: t(moveLabel(position, move)),
      emoji: moveEmoji(display, position, move),
      best: correct,
    })),
    answer: reasonText(t, position),
  };
}
