import { at, chunks } from '../../../engine/lists.ts';
import type { View } from '../../../engine/view.ts';
import type { PlayerData } from '../drills/player-data.ts';
import { isOver, MARKS, marksOf, type Battle, type Mark } from '../rules/battle.ts';
import { rankedCost } from '../rules/result.ts';
import { MOVES } from '../rules/turn.ts';
import { moveName } from '../words/names.ts';
import { answerText } from './advice.ts';
import { board, WHY_TOPIC } from './board.ts';
import { helpPage, THUMB_TOPIC, thumbScreen } from './help.ts';
import { retry, review } from './review.ts';
import { ALL_TILES, COACH_COLOUR, MARK_EMOJI } from './tiles.ts';

const LONGEST_STRIP = 40;

/** In a long battle one mark stands for a few turns, and shows the worst of them. */
function stripOf(marks: Mark[]): string {
  return chunks(marks, Math.ceil(marks.length / LONGEST_STRIP) || 1)
    .map((turns) => MARK_EMOJI[at(MARKS, Math.max(...turns.map((mark) => MARKS.indexOf(mark))))])
    .join('');
}

export const view: View<Battle, PlayerData> = {
  tiles: ALL_TILES,
  help(display, edition) {
    const { fields = [], ...page } = helpPage(display, edition);
    return [page, { ...page, body: '', fields }];
  },
  board: (battle, viewing) => (isOver(battle) || viewing.givenUp ? review : board)(battle, viewing),
  ephemeralPage(battle, topic, viewing) {
    const { t } = viewing;
    const { last, position } = battle;
    if (topic === THUMB_TOPIC) return thumbScreen(t, position);
    if (topic !== WHY_TOPIC) return retry(viewing, battle, topic);
    if (!last || battle.coaching === 'end' || !viewing.allowed.verdicts) return undefined;
    return {
      title: t('why-button'),
      body: answerText(viewing, last.from, last.move),
      colour: COACH_COLOUR,
      rows: [],
    };
  },
  moveName({ position }, text, t) {
    const move = MOVES.find((each) => each === text);
    return t(move ? moveName(position, move) : `move-${text}`);
  },
  whyWon(winner, loser, t) {
    const [ours, theirs] = [rankedCost(winner), rankedCost(loser)];
    if (ours === theirs) return t('won-by-hits');
    // With as many decimals as it takes to tell the two apart.
    const digits = [2, 3, 4, 5].find((count) => ours.toFixed(count) !== theirs.toFixed(count)) ?? 6;
    return t('won-by-decisions', {
      winner: t.number(ours, digits),
      loser: t.number(theirs, digits),
    });
  },
  card: (battle) => ({ strip: stripOf(marksOf(battle)) }),
};
