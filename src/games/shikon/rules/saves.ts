import type { Saves } from '../../../engine/rules.ts';
import { newsOf, withPiece, type News } from './news.ts';
import { parseCell } from './notation.ts';
import { boardOf, lastStepOf, type State } from './state.ts';

/** Format 1 stored its news as an English sentence. */
type Format1State = Omit<State, 'news'> & { news: string };

function newsFrom({ news, ...rest }: Format1State): News[] {
  if (news === '') return [];
  if (news.startsWith('Back to')) return [{ type: 'restarted' }];
  const now = boardOf({ ...rest, news: [] });
  if (!news.startsWith('Taken back')) {
    const { board, step } = lastStepOf(rest);
    return newsOf(board, step, now);
  }
  const [from = 0, to] = (news.match(/\b[A-H]\d\b/g) ?? []).map((name) =>
    parseCell(now.shape, name.toLowerCase()),
  );
  return [{ type: 'undone', order: withPiece(now, to === undefined ? { from } : { from, to }) }];
}

export const saves: Saves<State> = {
  format: 2,
  upgrade: (stored) => ({ ...(stored as Format1State), news: newsFrom(stored as Format1State) }),
};
