import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Args } from '../../../i18n/translator.ts';
import type { Board } from '../rules/board.ts';
import { withPiece, type News, type PieceStep } from '../rules/news.ts';
import { cellLabel } from '../rules/notation.ts';
import type { Step } from '../rules/steps.ts';
import { countedPieces, pieceLabel, sentences } from './names.ts';

const argsOf = (display: Display, board: Board, { piece, from, to = from }: PieceStep): Args => ({
  piece: pieceLabel(display, piece),
  from: cellLabel(board, from),
  to: cellLabel(board, to),
});

/** A step as part of a sentence: "moving 🔥 Courage soul from E4 to C2". */
export const stepPhrase = (display: Display, board: Board, step: PieceStep): string =>
  display.t(step.to === undefined ? 'phrase-trigger' : 'phrase-move', argsOf(display, board, step));

/** A step as an instruction: "Move 🔥 Courage soul from E4 to C2." */
export const instruction = (display: Display, board: Board, step: Step): string =>
  display.t(
    step.to === undefined ? 'instruction-trigger' : 'instruction-move',
    argsOf(display, board, withPiece(board, step)),
  );

function triggerText(display: Display, board: Board, news: News & { type: 'triggered' }): string {
  const { t } = display;
  const effects = sentences(
    ...(['purified', 'warded'] as const).map(
      (effect) => news[effect] > 0 && t(`news-${effect}`, { cells: news[effect] }),
    ),
    ...(['destroyed', 'raised', 'spawned'] as const).map(
      (effect) =>
        news[effect].length > 0 &&
        t(`news-${effect}`, { pieces: countedPieces(display, news[effect]) }),
    ),
  );
  return sentences(t('news-triggered', argsOf(display, board, news)), effects || t('news-idle'));
}

function eventText(display: Display, board: Board, news: News): string {
  const { t } = display;
  switch (news.type) {
    case 'restarted':
      return t('news-restarted');
    case 'undone':
      return t('news-undone', { step: stepPhrase(display, board, news.order) });
    case 'moved':
      return t('news-moved', argsOf(display, board, news));
    case 'fused':
      return t('news-fused', {
        ...argsOf(display, board, news),
        souls: news.souls,
        spirit: pieceLabel(display, news.spirit),
      });
    case 'triggered':
      return triggerText(display, board, news);
    case 'spread':
      return sentences(
        t(news.lost.length > 0 ? 'news-spread.destroying' : 'news-spread', {
          cells: news.taken,
          pieces: countedPieces(display, news.lost),
        }),
        news.faded > 0 && t('news-faded', { wards: news.faded }),
      );
  }
}

export const newsText = (display: Display, board: Board, news: News[]): string =>
  lines(...news.map((each) => eventText(display, board, each)));
