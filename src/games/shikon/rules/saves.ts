import type { Saves } from '../../../engine/rules.ts';
import { newsOf, orderOf, type News } from './news.ts';
import { parseCell } from './notation.ts';
import { boardOf, type State } from './state.ts';
import { lastStepOf } from './trail.ts';

type FirstState = Omit<State, 'news'> & { news: string };

function newsFrom({ news, ...rest }: FirstState): News[] {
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
  return [{ type: 'undone', order: orderOf(now, to === undefined ? { from } : { from, to }) }];
}

export const saves: Saves<State> = {
  format: 2,
  upgrade: (stored) => ({ ...(stored as FirstState), news: newsFrom(stored as FirstState) }),
};
