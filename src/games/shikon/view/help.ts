import type { Page } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { HARMONY, KIND_IDS, KINDS, spiritOf, type Kind } from '../rules/pieces.ts';
import { threatenedName } from './status.ts';
import { COLOURS, markArgs, pieceEmoji, soulsEmoji } from './tiles.ts';

const powerText = (display: Display, kind: Kind): string =>
  display.t(`kind-${KIND_IDS[kind]}.power`, {
    spirit: pieceEmoji(display, spiritOf(kind, 1)),
    souls: soulsEmoji(display, kind),
  });

export function helpPages(display: Display, edition: number): Page[] {
  const { t } = display;
  const marks = markArgs(display);
  const page = (title: string, body: string): Page => ({ title, body, colour: COLOURS.playing });
  return [
    page(
      t('help-rules.title'),
      t('help-rules', {
        ...marks,
        threatened: threatenedName(display),
        souls: soulsEmoji(display, HARMONY),
      }),
    ),
    page(
      t('help-spirits.title'),
      paragraphs(...KINDS.map((kind) => powerText(display, kind)), t('help-spirits')),
    ),
    page(t('help-legend.title'), t('help-legend', marks)),
    page(
      t('help-controls.title'),
      paragraphs(
        t('help-controls'),
        lines(t('help-par'), edition > 1 && t('game-scoring'), t('stars-rule')),
      ),
    ),
  ];
}
