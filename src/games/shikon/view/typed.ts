import { refused, type Refused } from '../../../engine/rules.ts';
import type { Form } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { KIND_IDS } from '../rules/pieces.ts';
import { play } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import { catalogue } from '../words/index.ts';

const LONGEST_LINE = 400;

export const movesForm = ({ t }: Display): Form => ({
  title: t('button-type'),
  paragraphs: [t('typed-help')],
  submit: {
    label: t('typed-label'),
    placeholder: t('typed-example').replaceAll('`', ''),
    maxLength: LONGEST_LINE,
  },
});

/** English words that a move may be phrased with. Any other may be a mistyped cell, and is refused. */
const FILLERS = [
  ...'move moved carry put drop fuse fuses fusing from to on onto at into with'.split(' '),
  ...'the it of soul souls spirit step next'.split(' '),
  ...Object.values(KIND_IDS),
];

/** Pasted tiles, and numbers that would be mistaken for part of a cell's name. */
const NOISE = /<?:\w{8}:(\d+>)?|(lv|level|step)\.?\s*\d+/g;

const inEveryLanguage = (...ids: string[]): string[] =>
  catalogue.languages.flatMap((language) =>
    ids.map((id) => catalogue.in(language)(id).toLowerCase()),
  );

const isCell = (token = ''): boolean => /^[a-z]\d+$/.test(token);

/**
 * The cells, `trigger`, `,` for any break between steps, and words that are not understood. Korean
 * and Japanese have too many endings to list, so only their words for the buttons are looked for.
 */
function tokensOf(text: string): string[] {
  const triggers = inEveryLanguage('button-trigger');
  const words = [...triggers, ...inEveryLanguage('button-undo', 'button-restart')].join('|');
  // A word ends where a cell begins, as in `tb2` and `c5toa3`.
  const pattern = new RegExp(`[a-z]\\d+|[a-z]+?(?=[a-z]\\d)|[a-z]+|${words}|[,;.、。\\n]`, 'g');
  return (text.normalize('NFKC').toLowerCase().replace(NOISE, ' ').match(pattern) ?? [])
    .filter((token) => !FILLERS.includes(token))
    .map((token) => {
      if (token === 't' || triggers.includes(token)) return 'trigger';
      return /^([,;.、。\n]|then|and)$/.test(token) ? ',' : token;
    });
}

/** Whether a `trigger` that these tokens follow has a cell of its own among them. */
function namesSpirit(following: string[]): boolean {
  const end = following.findIndex((token) => token !== ',' && !isCell(token));
  const cells = following.slice(0, end < 0 ? undefined : end).filter(isCell);
  // After a break, cells that pair up are the next moves.
  return isCell(following[0]) || cells.length % 2 === 1;
}

/** Takes one step off the front of the tokens. A bare `trigger` means the piece just moved. */
function takeStep(
  tokens: string[],
  landed: string | undefined,
): { move: string; fault?: MessageRef } {
  const take = (): string => {
    while (tokens[0] === ',') tokens.shift();
    return tokens.shift() ?? '';
  };
  const first = take();
  if (first === 'trigger' && landed && !namesSpirit(tokens)) return { move: `trigger ${landed}` };
  if (first !== 'trigger' && !isCell(first))
    return { move: first, fault: msg('typed-word', { word: first }) };
  // Korean and Japanese put the verb last.
  if (isCell(first) && tokens[0] === 'trigger') return { move: `${take()} ${first}` };
  const second = take();
  if (isCell(second)) return { move: `${first} ${second}` };
  return {
    move: first,
    fault:
      second === '' || second === 'trigger'
        ? msg('typed-incomplete')
        : msg('typed-word', { word: second }),
  };
}

/** The moves in a typed line, in notation or in the game's own words, once all have been played on a copy. */
export function readMoves(state: State, text: string): { ok: true; moves: string[] } | Refused {
  const tokens = tokensOf(text);
  const moves: string[] = [];
  let now = state;
  while (tokens.some((token) => token !== ',')) {
    const [previous, landed] = moves.at(-1)?.split(' ') ?? [];
    const { move, fault } = takeStep(tokens, isCell(previous) ? landed : undefined);
    const played = fault ? refused(fault) : play(now, move);
    // Tokens hold no markdown, so they are safe to quote.
    if (!played.ok)
      return refused(msg('typed-bad', { step: moves.length + 1, move, cause: played.reason }));
    now = played.state;
    moves.push(move);
  }
  return moves.length > 0 ? { ok: true, moves } : refused(msg('typed-nothing'));
}
