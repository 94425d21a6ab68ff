import { allOf, counted } from '../../core/english.ts';
import { at } from '../../core/lists.ts';
import type { Screen } from '../../core/screen.ts';
import { paragraphs } from '../../core/text.ts';
import type { Viewing } from '../../core/view.ts';
import { pieceAt, type Board } from './board.ts';
import { choosingRows, endRows, offersLessons, placingRows } from './controls.ts';
import { choiceOverlay, drawn } from './drawing.ts';
import { LESSONS } from './lessons.ts';
import { parseCell } from './notation.ts';
import { EMPTY } from './pieces.ts';
import { PLACES } from './places.ts';
import { againstPar } from './result.ts';
import { fateOf, type Fate } from './rules.ts';
import { boardOf, type Puzzle, type State } from './state.ts';
import { statusLines } from './status.ts';
import { COLOURS } from './tiles.ts';

const ENDINGS: Record<Fate, string> = {
  purified: 'The realm is pure.',
  overrun: 'The aura has taken the whole realm.',
  stuck: 'No piece can move, and there is no spirit to trigger.',
  spent: 'Too few souls are left to make another spirit.',
};

function titleOf({ origin }: Puzzle): string {
  if ('lesson' in origin) {
    return `⛩️ Lesson ${origin.lesson} of ${LESSONS.length}: ${at(LESSONS, origin.lesson - 1).title}`;
  }
  return `⛩️ ${at(PLACES, origin.place).name} · ${origin.difficulty}`;
}

function introduction(state: State, viewing: Viewing): string {
  const { origin } = state.puzzle;
  if ('lesson' in origin) {
    const { story, teaching } = at(LESSONS, origin.lesson - 1);
    return `*${story}*\n${teaching}`;
  }
  if (offersLessons(state, viewing)) {
    return 'Fuse souls into spirits, and trigger those to purify every tainted cell. New here? The first lesson takes a minute.';
  }
  return state.line === '' ? `*${at(PLACES, origin.place).omen}*` : '';
}

function helpUsed({ undone }: State, { hinted }: Viewing): string {
  const used = [...(hinted ? ['hints'] : []), ...(undone ? ['undo'] : [])];
  return used.length > 0 ? `You used ${allOf(used)}.` : 'No hints, no undo.';
}

function endScreen(state: State, board: Board, fate: Fate, viewing: Viewing): Screen {
  const { par } = state.puzzle;
  const won = fate === 'purified';
  const moves = counted(state.moves, 'move');
  const score = won
    ? `${moves}, par ${par}: ${againstPar(state)}${state.moves <= par ? '!' : '.'}`
    : `Lost after ${moves}. Par is ${par}.`;
  return {
    title: titleOf(state.puzzle),
    body: paragraphs(
      drawn(board),
      state.news,
      `**${ENDINGS[fate]}**\n${score}\n${helpUsed(state, viewing)}`,
    ),
    colour: won ? COLOURS.won : COLOURS.lost,
    rows: endRows(state, fate, viewing),
  };
}

export function view(state: State, viewing: Viewing): Screen {
  const board = boardOf(state);
  const fate = fateOf(board);
  if (fate) return endScreen(state, board, fate, viewing);

  const { par, laws } = state.puzzle;
  const focus = parseCell(board.shape, viewing.focus);
  const chosen = focus !== undefined && pieceAt(board, focus) !== EMPTY ? focus : undefined;
  const overlay = chosen === undefined ? undefined : choiceOverlay(board, chosen);
  return {
    title: titleOf(state.puzzle),
    body: paragraphs(
      introduction(state, viewing),
      `**Moves ${state.moves} · Par ${par}**${laws.fading ? ' · fading wards' : ''}\n${drawn(board, overlay)}`,
      overlay ? '' : state.news,
      statusLines(board).join('\n'),
    ),
    colour: COLOURS.playing,
    rows:
      chosen === undefined
        ? choosingRows(state, board, viewing)
        : placingRows(state, board, chosen, viewing),
  };
}
