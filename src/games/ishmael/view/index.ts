import { at, chunks } from '../../../engine/lists.ts';
import type { View } from '../../../engine/view.ts';
import type { PlayerData } from '../player-data/index.ts';
import { isOver, MARKS, marksOf, turnOf, type Battle, type Mark } from '../rules/battle.ts';
import { rankedCost } from '../rules/result.ts';
import { MOVES } from '../rules/turn.ts';
import { moveName } from '../words/names.ts';
import { whyPage } from './advice.ts';
import { board, isJudged, WHY_TOPIC } from './board.ts';
import { help, THUMB_TOPIC, thumbScreen } from './help.ts';
import { retry, review } from './review.ts';
import { ALL_TILES, MARK_EMOJI } from './tiles.ts';

const LONGEST_STRIP = 40;

/** In a long battle one mark stands for a few turns, and shows the worst of them. */
function stripOf(marks: Mark[]): string {
  return chunks(marks, Math.ceil(marks.length / LONGEST_STRIP) || 1)
    .map((turns) => MARK_EMOJI[at(MARKS, Math.max(...turns.map((mark) => MARKS.indexOf(mark))))])
    .join('');
}

export const view: View<Battle, PlayerData> = {
  tiles: ALL_TILES,
  help,
  board: (battle, viewing) => (isOver(battle) || viewing.givenUp ? review : board)(battle, viewing),
  ephemeralPage(battle, topic, viewing) {
    const { t } = viewing;
    const { last, position } = battle;
    if (topic === THUMB_TOPIC) return thumbScreen(t, position);
    if (topic !== WHY_TOPIC) return retry(viewing, battle, topic);
    if (!last || !isJudged(battle, viewing)) return undefined;
    const title = t('why-title.turn', { turn: turnOf(battle, last.from) });
    return { ...whyPage(viewing, last.from), title, rows: [] };
  },
  asks: ({ stopped }) => stopped !== undefined,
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
  card: (battle, { t }) => ({
    strip: stripOf(marksOf(battle)),
    story: t('card-marks', {
      best: MARK_EMOJI.b,
      small: MARK_EMOJI.s,
      big: MARK_EMOJI.x,
      equal: MARK_EMOJI['-'],
    }),
  }),
};
