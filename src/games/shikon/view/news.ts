import type { Display } from '../../../core/view.ts';
import type { Args } from '../../../core/words.ts';
import type { Board } from '../rules/board.ts';
import { orderOf, type News, type Order } from '../rules/news.ts';
import { placeOf } from '../rules/notation.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Step } from '../rules/steps.ts';
import { labelOf, signOf, tileOf } from './tiles.ts';

const partsOf = (display: Display, board: Board, { piece, from, to = from }: Order): Args => ({
  piece: labelOf(display, piece),
  from: placeOf(board, from),
  to: placeOf(board, to),
});

/** A step, as part of a sentence. */
export const orderText = (display: Display, board: Board, order: Order): string =>
  display.words.say(
    order.to === undefined ? 'order-trigger' : 'order-move',
    partsOf(display, board, order),
  );

/** A step, as an instruction. */
export const commandText = (display: Display, board: Board, step: Step): string =>
  display.words.say(
    step.to === undefined ? 'command-trigger' : 'command-move',
    partsOf(display, board, orderOf(board, step)),
  );

/** The most emoji that one list may take from a message's allowance. */
const MOST_SHOWN = 8;

const piecesIn = (display: Display, pieces: Piece[]): string =>
  pieces.length > MOST_SHOWN
    ? display.words.say('many-pieces', { count: pieces.length })
    : pieces.map((piece) => tileOf(display, piece)).join('');

function triggerText(display: Display, board: Board, news: News & { type: 'triggered' }): string {
  const deeds = [
    ...(['purified', 'warded'] as const)
      .filter((deed) => news[deed] > 0)
      .map((deed) => display.words.say(`deed-${deed}`, { cells: news[deed] })),
    ...(['destroyed', 'raised', 'spawned'] as const)
      .filter((deed) => news[deed].length > 0)
      .map((deed) => display.words.say(`deed-${deed}`, { pieces: piecesIn(display, news[deed]) })),
  ];
  return display.words.say(deeds.length > 0 ? 'news-triggered' : 'news-idle', {
    ...partsOf(display, board, news),
    deeds: display.words.allOf(deeds),
  });
}

function eventText(display: Display, board: Board, news: News): string {
  switch (news.type) {
    case 'restarted':
      return display.words.say('news-restarted');
    case 'undone':
      return display.words.say('news-undone', { order: orderText(display, board, news.order) });
    case 'moved':
      return display.words.say('news-moved', partsOf(display, board, news));
    case 'fused':
      return display.words.say('news-fused', {
        ...partsOf(display, board, news),
        piece: tileOf(display, news.piece),
        souls: news.souls,
        spirit: labelOf(display, news.spirit),
      });
    case 'triggered':
      return triggerText(display, board, news);
    case 'spread': {
      const spread = display.words.say(news.lost.length > 0 ? 'news-toll' : 'news-spread', {
        cells: news.taken,
        pieces: piecesIn(display, news.lost),
      });
      const faded = news.faded > 0 ? [display.words.say('news-faded', { wards: news.faded })] : [];
      return [signOf(display, 'tainted'), spread, ...faded].join(' ');
    }
  }
}

export const newsText = (display: Display, board: Board, news: News[]): string =>
  news.map((each) => eventText(display, board, each)).join(' ');
