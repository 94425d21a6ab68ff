import type { Poll } from '../../../core/extras.ts';
import { stream } from '../../../core/random.ts';
import { lines } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import { rate } from '../coach/solver.ts';
import { resourcesText, tableText } from '../view/table.ts';
import { moveEmoji, SUIT_COLOUR } from '../view/tiles.ts';
import { moveLabel } from '../words/names.ts';
import { reasonText } from '../words/reasons.ts';
import { findPuzzle } from './puzzles.ts';
import { THEMES } from './themes.ts';

/** The daily post's position, under the daily's rules. */
export function poll(seed: string, display: Display): Poll {
  const { words } = display;
  const rolls = stream(seed, 'poll');
  const position = findPuzzle({ rules: 'limbus' }, rolls.pick(THEMES), rolls);
  return {
    question: {
      title: words.say('poll-title'),
      body: lines(resourcesText(words, position), tableText(display, position)),
      colour: SUIT_COLOUR[position.suit],
    },
    choices: rate(position).map(({ move, correct }) => ({
      id: move,
      label: words.say(moveLabel(position, move)),
      emoji: moveEmoji(display, position, move),
      best: correct,
    })),
    answer: reasonText(words, position),
  };
}
