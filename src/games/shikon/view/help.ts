import type { Page } from '../../../core/screen.ts';
import { lines, paragraphs, small } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import { HARMONY, KIND_IDS, KINDS, SOUL_KINDS, spiritOf, type Kind } from '../rules/pieces.ts';
import { COLOURS, signOf, SIGNS, tileOf } from './tiles.ts';

function spiritLine(display: Display, kind: Kind): string {
  const recipe = (kind === HARMONY ? SOUL_KINDS : [kind])
    .map((piece) => tileOf(display, piece))
    .join('');
  return `${recipe}→${tileOf(display, spiritOf(kind, 1))} ${display.words.say(`kind-${KIND_IDS[kind]}.power`)}`;
}

export function helpPages(display: Display): Page[] {
  const { words } = display;
  const legend = words.say(
    'help-legend',
    Object.fromEntries(SIGNS.map((sign) => [sign, signOf(display, sign)])),
  );
  return [
    paragraphs(words.say('help-rules'), words.say('help-presses')),
    lines(...KINDS.map((kind) => spiritLine(display, kind)), small(words.say('help-caps'))),
    legend,
  ].map((body) => ({ title: words.say('help-title'), colour: COLOURS.playing, body }));
}
