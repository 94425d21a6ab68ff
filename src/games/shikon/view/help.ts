import type { Page } from '../../../core/screen.ts';
import { lines, paragraphs } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { HARMONY, KIND_IDS, KINDS, SOUL_KINDS, spiritOf, type Kind } from '../rules/pieces.ts';
import { COLOURS, tileOf, TILES } from './tiles.ts';

function spiritLine(words: Words, kind: Kind): string {
  const recipe = (kind === HARMONY ? SOUL_KINDS : [kind]).map(tileOf).join('');
  return `${recipe}→${tileOf(spiritOf(kind, 1))} ${words.say(`kind-${KIND_IDS[kind]}.power`)}`;
}

export const helpPage = ({ words }: Display): Page => ({
  title: words.say('help-title'),
  colour: COLOURS.playing,
  body: paragraphs(
    words.say('help-rules'),
    lines(...KINDS.map((kind) => spiritLine(words, kind)), words.say('help-caps')),
    words.say('help-legend', TILES),
  ),
});
