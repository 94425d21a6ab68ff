import { at, chunks } from '../../../core/lists.ts';
import type { View } from '../../../core/view.ts';
import type { Notebook } from '../drills/notebook.ts';
import { isOver, MARKS, marksOf, type Battle, type Mark } from '../rules/battle.ts';
import { MOVES } from '../rules/turn.ts';
import { moveName } from '../words/names.ts';
import { board } from './board.ts';
import { helpPage, THUMB_TOPIC, thumbScreen } from './help.ts';
import { MARK_EMOJI } from './names.ts';
import { retry, review } from './review.ts';

const LONGEST_STRIP = 40;

/** In a long battle one mark stands for a few turns, and shows the worst of them. */
function stripOf(marks: Mark[]): string {
  return chunks(marks, Math.ceil(marks.length / LONGEST_STRIP) || 1)
    .map((turns) => MARK_EMOJI[at(MARKS, Math.max(...turns.map((mark) => MARKS.indexOf(mark))))])
    .join('');
}

export const view: View<Battle, Notebook> = {
  tiles: [],
  help: ({ words }) => helpPage(words),
  board: (battle, viewing) => (isOver(battle) ? review : board)(battle, viewing),
  aside: (battle, topic, { words }) =>
    topic === THUMB_TOPIC ? thumbScreen(words) : retry(words, battle, topic),
  moveName({ position }, text, words) {
    const move = MOVES.find((each) => each === text);
    return words.say(move ? moveName(position, move) : `move-${text}`);
  },
  card: (battle) => ({ strip: stripOf(marksOf(battle)) }),
};
