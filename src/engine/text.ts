import { evenChunks } from './lists.ts';
import { memoize } from './memoize.ts';

/** Plain glyphs, which cost nothing from a message's emoji allowance. */
export const meter = (filled: number, size: number): string =>
  '▰'.repeat(filled) + '▱'.repeat(size - filled);

export const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

/** On one line, without the parts that are missing or empty. */
export const dotted = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export const paragraphs = (...texts: string[]): string =>
  texts.filter((text) => text !== '').join('\n\n');

/** About as many Latin letters as a line of an embed holds on a phone, 390 px wide. */
export const PHONE_COLUMNS = 38;

/** The same for small print. */
export const SMALL_COLUMNS = 45;

export const small = (line: string): string => `-# ${line}`;

const NARROW = /^[ -)+-;=-~\u00a0-\u024f]*$/;
/** Half as wide again as other letters. No word has such a run, but Japanese laughs with one. */
const BROAD_RUN = /[mw]{4}/gi;
const CUSTOM_EMOJI = /<:\w+:\d+>/g;
const JAPANESE = /[\u2e80-\u9fff\uff00-\uff60]/;
const WIDE = /[\u1100-\u11ff\u2190-\u27bf\uac00-\ud7af]/;

/** A cautious guess, in Latin letters: Korean takes two, Japanese a little more, and an emoji three. */
export function columnsOf(text: string): number {
  let columns = 2 * (text.match(BROAD_RUN)?.length ?? 0);
  if (NARROW.test(text)) return columns + text.length;
  for (const character of text.replace(CUSTOM_EMOJI, '🀄')) {
    if (character === '\ufe0f' || character === '*') continue;
    columns +=
      character.length > 1 ? 3 : JAPANESE.test(character) ? 2.2 : WIDE.test(character) ? 2 : 1;
  }
  return columns;
}

/** Discord drops an empty line at either end of a text, and keeps this one. */
export const BLANK_LINE = '\u2800';

function broken(text: string, columns: number): string[] {
  if (columnsOf(text) <= columns) return [text];
  const done = [];
  let [line, used] = ['', 0];
  // Japanese breaks between any two characters, except before closing marks.
  for (const piece of text.match(
    /[\u3040-\u30ff\u4e00-\u9fff][、。）」！？ー]*|[^ \u3040-\u30ff\u4e00-\u9fff]+| /g,
  ) ?? []) {
    const width = columnsOf(piece);
    if (used + width > columns && piece !== ' ' && used > 0) {
      done.push(line.trimEnd());
      [line, used] = ['', 0];
    }
    line += piece;
    used += width;
  }
  return [...done, line.trimEnd()];
}

// Boards say the same few things over and over.
const brokenAt = memoize((columns: number) =>
  memoize((text: string) => broken(text, columns), 500),
);

/** Breaks plain text into lines that a phone will not break again. */
export const wrapped = (text: string, columns = PHONE_COLUMNS): readonly string[] =>
  brokenAt(columns)(text);

/** Exactly `count` lines, so that the buttons below never move. What does not fit is cut. */
export function steady(texts: readonly string[], count: number): string[] {
  const shown = texts.slice(0, count);
  if (texts.length > count) shown.push(`${shown.pop() ?? ''}…`);
  return [...shown, ...Array<string>(count - shown.length).fill(BLANK_LINE)];
}

/** One line, cut short if it would not fit. */
export const clipped = (text: string, columns = PHONE_COLUMNS): string =>
  steady(wrapped(text, columns), 1).join('');

const graphemes = new Intl.Segmenter();

/** Cut anywhere, for a name or a seed, which may have no space to break at. */
export function shortened(text: string, columns: number): string {
  if (columnsOf(text) <= columns) return text;
  let kept = '';
  for (const { segment } of graphemes.segment(text)) {
    if (columnsOf(`${kept}${segment}…`) > columns) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** A strip of emoji in even rows. */
export function inRows(strip: string, most: number): string {
  const marks = Array.from(graphemes.segment(strip), ({ segment }) => segment);
  return lines(...evenChunks(marks, most).map((row) => row.join('')));
}
