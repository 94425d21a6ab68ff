import { chunks } from '../../../engine/lists.ts';
import { refused, type Refused } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { catalogue } from '../words/index.ts';
import { play } from '../rules/play.ts';
import type { State } from '../rules/state.ts';

export const LONGEST_LINE = 400;

/** Step numbers, then cells, then anything else that is not punctuation. */
const TOKENS =
  /(?<![\p{L}\d])\d+[.):]|[a-z]\d+|t(?:rigger)?(?=[a-z]\d)|[a-z]+|[^\p{ASCII}\p{P}\p{S}\s]+|\d+/gu;
const isCell = (token: string): boolean => /^[a-z]\d+$/.test(token);

const isTrigger = (token: string): boolean =>
  token === 't' ||
  catalogue.languages.some(
    (language) => catalogue.in(language)('button-trigger').toLowerCase() === token,
  );

/** A line in the notation of replays, however it is cased, spaced or punctuated. It is played whole on a copy. */
export function readMoves(state: State, text: string): { ok: true; moves: string[] } | Refused {
  const tokens = (text.normalize('NFKC').toLowerCase().match(TOKENS) ?? []).filter(
    (token) => !/^(\d+[.):]|to)$/.test(token),
  );
  if (tokens.length === 0) return refused(msg('typed-nothing'));
  const moves: string[] = [];
  let now = state;
  for (const [first = '', second = ''] of chunks(tokens, 2)) {
    const step = moves.length + 1;
    const move = `${isTrigger(first) ? 'trigger' : first} ${second}`.trim();
    const played =
      (isTrigger(first) || isCell(first)) && isCell(second)
        ? play(now, move)
        : refused(msg('typed-form'));
    // The tokens hold no markdown, so they are safe to quote.
    if (!played.ok)
      return refused(msg('typed-bad', { step, move: move.slice(0, 30), cause: played.reason }));
    now = played.state;
    moves.push(move);
  }
  return { ok: true, moves };
}
