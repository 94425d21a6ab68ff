import type { Page } from '../../../engine/screen.ts';
import { lines, paragraphs, small } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { HARMONY, KIND_IDS, KINDS, SOUL_KINDS, spiritOf, type Kind } from '../rules/pieces.ts';
import { COLOURS, signOf, SIGNS, tileOf } from './tiles.ts';

function spiritLine(display: Display, kind: Kind): string {
  const recipe = (kind === HARMONY ? SOUL_KINDS : [kind])
    .map((piece) => tileOf(display, piece))
    .join('');
  return `${recipe}→${tileOf(display, spiritOf(kind, 1))} ${display.t(`kind-${KIND_IDS[kind]}.power`)}`;
}

export function helpPages(display: Display): Page[] {
  const { t } = display;
  const legend = t(
    'help-legend',
    Object.fromEntries(SIGNS.map((sign) => [sign, signOf(display, sign)])),
  );
  return [
    paragraphs(t('help-rules'), t('help-presses')),
    lines(...KINDS.map((kind) => spiritLine(display, kind)), small(t('help-caps'))),
    legend,
  ].map((body) => ({ title: t('help-title'), colour: COLOURS.playing, body }));
}
