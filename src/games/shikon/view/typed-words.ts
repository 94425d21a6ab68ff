import { KIND_IDS } from '../rules/pieces.ts';
import { catalogue } from '../words/index.ts';

/** English words that a move may be phrased with. Any other may be a mistyped cell, and is refused. */
const FILLERS = [
  ...'move moved carry put drop fuse fuses fusing from to on onto at into over with'.split(' '),
  ...'the my it that of cell piece soul souls spirit'.split(' '),
  ...'please now step first next after finally'.split(' '),
  ...Object.values(KIND_IDS),
];

/** Pasted tiles, and numbers that would be mistaken for part of a cell's name. */
const NOISE = /<?:\w{8}:(\d+>)?|(lv|level|step)\.?\s*\d+/g;

/** What a Korean or Japanese keyboard writes for the key of a column's letter. */
// prettier-ignore
const COLUMN_OF: Partial<Record<string, string>> = {
  ㅁ: 'a', ㅠ: 'b', ㅊ: 'c', ㅇ: 'd', ㄷ: 'e', ㄹ: 'f', ㅎ: 'g', ㅗ: 'h',
  あ: 'a', え: 'e',
};

const tidied = (text: string): string =>
  text
    .replace(/\p{L}(?=\p{Nd})/gu, (letter) => COLUMN_OF[letter] ?? letter)
    .normalize('NFKC')
    .toLowerCase()
    .replace(NOISE, ' ')
    .replace(/\b([a-h])[ -]+(?=\d)/g, '$1');

const inEveryLanguage = (id: string): string[] =>
  catalogue.languages.map((language) => catalogue.in(language)(id).toLowerCase());

const BREAK = /[,;.、。\n]/;

/** A word ends where a cell begins, as in `tb2` and `c5toa3`. */
const CELL_OR_WORD = /[a-z]\d+|[a-z]+?(?=[a-z]\d)|[a-z]+/;

/** A lone letter of another alphabet with a digit. Skipping it would pair the wrong cells. */
const MISTYPED_CELL = /(?<![\p{L}\d])\p{L}\d(?![\p{L}\d])/u;

/**
 * The cells, `trigger`, `,` for any break between steps, and words that are not understood. Korean
 * and Japanese have too many endings to list, so only their words for the buttons are looked for.
 */
export function tokensOf(text: string): string[] {
  const triggers = inEveryLanguage('typed-triggers').flatMap((words) => words.split(' '));
  const buttons = [...triggers, ...['button-undo', 'button-restart'].flatMap(inEveryLanguage)];
  const pattern = [CELL_OR_WORD.source, ...buttons, MISTYPED_CELL.source, BREAK.source].join('|');
  return (tidied(text).match(new RegExp(pattern, 'gu')) ?? [])
    .filter((token) => !FILLERS.includes(token))
    .map((token) => {
      if (triggers.includes(token)) return 'trigger';
      return BREAK.test(token) || token === 'then' || token === 'and' ? ',' : token;
    });
}
