import { at } from '../../../core/lists.ts';
import type { Screen } from '../../../core/screen.ts';
import { lines, paragraphs } from '../../../core/text.ts';
import type { Viewing } from '../../../core/view.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { PLACES } from '../generator/places.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { LESSONS } from '../rules/lessons.ts';
import { parseCell } from '../rules/notation.ts';
import { EMPTY } from '../rules/pieces.ts';
import { againstPar } from '../rules/result.ts';
import { boardOf, type Puzzle, type State } from '../rules/state.ts';
import { fateOf, type Fate } from '../rules/steps.ts';
import { choosingRows, endRows, offersLessons, placingRows } from './controls.ts';
import { choiceOverlay, drawn } from './drawing.ts';
import { newsText } from './news.ts';
import { statusLines } from './status.ts';
import { COLOURS } from './tiles.ts';

function titleOf(words: Words, { origin }: Puzzle): string {
  if ('lesson' in origin) {
    return words.say('title-lesson', {
      lesson: origin.lesson,
      lessons: LESSONS.length,
      title: phrase(`lesson-${origin.lesson}`),
    });
  }
  return `⛩️ ${words.say(`place-${at(PLACES, origin.place).id}`)} · ${words.say(`difficulty-${origin.difficulty}.lower`)}`;
}

function introduction(state: State, viewing: Viewing): string {
  const { words } = viewing;
  const { origin } = state.puzzle;
  if ('lesson' in origin) {
    return `*${words.say(`lesson-${origin.lesson}.story`)}*\n${words.say(`lesson-${origin.lesson}.teaching`)}`;
  }
  if (offersLessons(state, viewing)) return words.say('welcome');
  return state.line === '' ? `*${words.say(`place-${at(PLACES, origin.place).id}.omen`)}*` : '';
}

function verdict(state: State, fate: Fate, { words, assisted }: Viewing): string {
  const { moves, undone } = state;
  const { par } = state.puzzle;
  const against = againstPar(moves, par);
  return lines(
    `**${words.say(`fate-${fate}`)}**`,
    fate === 'purified'
      ? words.say(moves <= par ? 'score-good' : 'score-won', { moves, par, against })
      : words.say('score-lost', { moves, par }),
    words.say(undone ? 'used-undo' : assisted ? 'used-help' : 'used-nothing'),
  );
}

function endScreen(state: State, board: Board, fate: Fate | undefined, viewing: Viewing): Screen {
  const { words } = viewing;
  const won = fate === 'purified';
  return {
    title: titleOf(words, state.puzzle),
    body: paragraphs(
      drawn(board),
      newsText(words, board, state.news),
      fate ? verdict(state, fate, viewing) : '',
    ),
    colour: won ? COLOURS.won : COLOURS.lost,
    rows: endRows(state, won, viewing),
  };
}

export function boardScreen(state: State, viewing: Viewing): Screen {
  const board = boardOf(state);
  const fate = fateOf(board);
  const { words } = viewing;
  if (fate || viewing.givenUp) return endScreen(state, board, fate, viewing);

  const { par, laws } = state.puzzle;
  const focus = parseCell(board.shape, viewing.focus);
  const chosen = focus !== undefined && pieceAt(board, focus) !== EMPTY ? focus : undefined;
  const overlay = chosen === undefined ? undefined : choiceOverlay(words, board, chosen);
  return {
    title: titleOf(words, state.puzzle),
    body: paragraphs(
      introduction(state, viewing),
      lines(
        words.say(laws.fading ? 'score-fading' : 'score', { moves: state.moves, par }),
        drawn(board, overlay),
      ),
      overlay ? '' : newsText(words, board, state.news),
      statusLines(words, board).join('\n'),
    ),
    colour: COLOURS.playing,
    rows:
      chosen === undefined
        ? choosingRows(state, board, viewing)
        : placingRows(state, board, chosen, viewing),
  };
}
