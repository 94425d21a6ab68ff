import type { Display } from '../../../engine/view.ts';
import type { Args } from '../../../i18n/translator.ts';
import type { Board } from '../rules/board.ts';
import { withPiece, type News, type PieceStep } from '../rules/news.ts';
import { cellLabel } from '../rules/notation.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Step } from '../rules/steps.ts';
import { labelOf, signOf, tileOf } from './tiles.ts';

const partsOf = (display: Display, board: Board, { piece, from, to = from }: PieceStep): Args => ({
  piece: labelOf(display, piece),
  from: cellLabel(board, from),
  to: cellLabel(board, to),
});

/** A step, as part of a sentence. */
export const orderText = (display: Display, board: Board, order: PieceStep): string =>
  display.t(
    order.to === undefined ? 'order-trigger' : 'order-move',
    partsOf(display, board, order),
  );

/** A step, as an instruction. */
export const commandText = (display: Display, board: Board, step: Step): string =>
  display.t(
    step.to === undefined ? 'command-trigger' : 'command-move',
    partsOf(display, board, withPiece(board, step)),
  );

/** The most emoji that one list may take from a message's allowance. */
const MOST_SHOWN = 8;

const piecesIn = (display: Display, pieces: Piece[]): string =>
  pieces.length > MOST_SHOWN
    ? display.t('many-pieces', { count: pieces.length })
    : pieces.map((piece) => tileOf(display, piece)).join('');

function triggerText(display: Display, board: Board, news: News & { type: 'triggered' }): string {
  const deeds = [
    ...(['purified', 'warded'] as const)
      .filter((deed) => news[deed] > 0)
      .map((deed) => display.t(`deed-${deed}`, { cells: news[deed] })),
    ...(['destroyed', 'raised', 'spawned'] as const)
      .filter((deed) => news[deed].length > 0)
      .map((deed) => display.t(`deed-${deed}`, { pieces: piecesIn(display, news[deed]) })),
  ];
  return display.t(deeds.length > 0 ? 'news-triggered' : 'news-idle', {
    ...partsOf(display, board, news),
    deeds: display.t.allOf(deeds),
  });
}

function eventText(display: Display, board: Board, news: News): string {
  switch (news.type) {
    case 'restarted':
      return display.t('news-restarted');
    case 'undone':
      return display.t('news-undone', { order: orderText(display, board, news.order) });
    case 'moved':
      return display.t('news-moved', partsOf(display, board, news));
    case 'fused':
      return display.t('news-fused', {
        ...partsOf(display, board, news),
        piece: tileOf(display, news.piece),
        souls: news.souls,
        spirit: labelOf(display, news.spirit),
      });
    case 'triggered':
      return triggerText(display, board, news);
    case 'spread': {
      const spread = display.t(news.lost.length > 0 ? 'news-toll' : 'news-spread', {
        cells: news.taken,
        pieces: piecesIn(display, news.lost),
      });
      const faded = news.faded > 0 ? [display.t('news-faded', { wards: news.faded })] : [];
      return [signOf(display, 'tainted'), spread, ...faded].join(' ');
    }
  }
}

export const newsText = (display: Display, board: Board, news: News[]): string =>
  news.map((each) => eventText(display, board, each)).join(' ');
