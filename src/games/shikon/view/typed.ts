import { refused, type Refused } from '../../../engine/rules.ts';
import type { Form } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { parseCell } from '../rules/notation.ts';
import { play } from '../rules/play.ts';
import { boardOf, type State } from '../rules/state.ts';
import { tokensOf } from './typed-words.ts';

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

const isCell = (token = ''): boolean => /^[a-z]\d+$/.test(token);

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

function offBoard(state: State, move: string): MessageRef | undefined {
  const { shape } = boardOf(state);
  const cell = move.split(' ').find((word) => isCell(word) && parseCell(shape, word) === undefined);
  return cell === undefined ? undefined : msg('typed-off-board', { cell: cell.toUpperCase() });
}

/** The moves in a typed line, in notation or in the game's own words, once all have been played on a copy. */
export function readMoves(state: State, text: string): { ok: true; moves: string[] } | Refused {
  const tokens = tokensOf(text);
  const moves: string[] = [];
  let now = state;
  while (tokens.some((token) => token !== ',')) {
    const [previous, landed] = moves.at(-1)?.split(' ') ?? [];
    const landing = isCell(previous) ? landed : undefined;
    const { move, fault = offBoard(state, move) } = takeStep(tokens, landing);
    const played = fault ? refused(fault) : play(now, move);
    // Tokens hold no markdown, so they are safe to quote.
    if (!played.ok)
      return refused(msg('typed-bad', { step: moves.length + 1, move, cause: played.reason }));
    now = played.state;
    moves.push(move);
  }
  return moves.length > 0 ? { ok: true, moves } : refused(msg('typed-nothing'));
}
