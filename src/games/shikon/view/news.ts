import type { Args, Words } from '../../../core/words.ts';
import type { Board } from '../rules/board.ts';
import { orderOf, type News, type Order } from '../rules/news.ts';
import { placeOf } from '../rules/notation.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Step } from '../rules/steps.ts';
import { labelOf, tileOf, TILES } from './tiles.ts';

const partsOf = (words: Words, board: Board, { piece, from, to = from }: Order): Args => ({
  piece: labelOf(words, piece),
  from: placeOf(board, from),
  to: placeOf(board, to),
});

/** A step, as part of a sentence. */
export const orderText = (words: Words, board: Board, order: Order): string =>
  words.say(order.to === undefined ? 'order-trigger' : 'order-move', partsOf(words, board, order));

/** A step, as an instruction. */
export const commandText = (words: Words, board: Board, step: Step): string =>
  words.say(
    step.to === undefined ? 'command-trigger' : 'command-move',
    partsOf(words, board, orderOf(board, step)),
  );

/** The most emoji that one list may take from a message's allowance. */
const MOST_SHOWN = 8;

const piecesIn = (words: Words, pieces: Piece[]): string =>
  pieces.length > MOST_SHOWN
    ? words.say('many-pieces', { count: pieces.length })
    : pieces.map(tileOf).join('');

function triggerText(words: Words, board: Board, news: News & { type: 'triggered' }): string {
  const deeds = [
    ...(['purified', 'warded'] as const)
      .filter((deed) => news[deed] > 0)
      .map((deed) => words.say(`deed-${deed}`, { cells: news[deed] })),
    ...(['destroyed', 'raised', 'spawned'] as const)
      .filter((deed) => news[deed].length > 0)
      .map((deed) => words.say(`deed-${deed}`, { pieces: piecesIn(words, news[deed]) })),
  ];
  return words.say(deeds.length > 0 ? 'news-triggered' : 'news-idle', {
    ...partsOf(words, board, news),
    deeds: words.allOf(deeds),
  });
}

function eventText(words: Words, board: Board, news: News): string {
  switch (news.type) {
    case 'restarted':
      return words.say('news-restarted');
    case 'undone':
      return words.say('news-undone', { order: orderText(words, board, news.order) });
    case 'moved':
      return words.say('news-moved', partsOf(words, board, news));
    case 'fused':
      return words.say('news-fused', {
        ...partsOf(words, board, news),
        piece: tileOf(news.piece),
        souls: news.souls,
        spirit: labelOf(words, news.spirit),
      });
    case 'triggered':
      return triggerText(words, board, news);
    case 'spread': {
      const spread = words.say(news.lost.length > 0 ? 'news-toll' : 'news-spread', {
        cells: news.taken,
        pieces: piecesIn(words, news.lost),
      });
      const faded = news.faded > 0 ? [words.say('news-faded', { wards: news.faded })] : [];
      return [TILES.tainted, spread, ...faded].join(' ');
    }
  }
}

export const newsText = (words: Words, board: Board, news: News[]): string =>
  news.map((each) => eventText(words, board, each)).join('\n');
