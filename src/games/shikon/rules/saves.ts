import type { Saves } from '../../../core/rules.ts';
import { phrase } from '../../../core/words.ts';
import { newsOf, orderOf, type News } from './news.ts';
import { parseCell } from './notation.ts';
import { parBest, winSummary } from './result.ts';
import { boardOf, DIFFICULTIES, type State } from './state.ts';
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

const numbersIn = (sentence: string): number[] => (sentence.match(/\d+/g) ?? []).map(Number);

export const saves: Saves<State> = {
  format: 2,
  upgrade: (stored) => ({ ...(stored as FirstState), news: newsFrom(stored as FirstState) }),

  phraseOf(sentence) {
    const [moves = 0, second = 0, cells = 0] = numbersIn(sentence);
    if (sentence.startsWith('Lost after')) return phrase('summary-lost', { moves });
    if (sentence.includes(' made, par ')) return phrase('progress', { moves, par: second, cells });
    if (!sentence.startsWith('Purified in')) return undefined;
    return winSummary(moves, sentence.includes('under') ? moves + second : moves - second);
  },

  bestOf({ name, value, text }) {
    const difficulty = DIFFICULTIES.find((each) => name.endsWith(each));
    const [moves = 0] = numbersIn(text);
    return difficulty && parBest(1, difficulty, moves, moves + value);
  },
};
