import { at } from '../../../engine/lists.ts';
import type { Board as BoardScreen, Screen } from '../../../engine/screen.ts';
import { lines, paragraphs, small, SMALL_COLUMNS, steady, wrapped } from '../../../engine/text.ts';
import { evened } from '../../../engine/tiles.ts';
import type { Display, Viewing } from '../../../engine/view.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { PLACES } from '../generator/places.ts';
import { movesToSpread, type Board } from '../rules/board.ts';
import { chapterOf } from '../rules/chapters.ts';
import { LESSONS } from '../rules/lessons.ts';
import { againstPar } from '../rules/result.ts';
import { starsOf, type PlayerData } from '../rules/stars.ts';
import { boardOf, type Puzzle, type State } from '../rules/state.ts';
import { outcomeOf, type Outcome } from '../rules/steps.ts';
import { choosingRows, endRows, offersLessons, placingRows } from './controls.ts';
import { choiceOverlay, drawn } from './drawing.ts';
import { starsText } from './levels.ts';
import { choiceIn } from './menus.ts';
import { newsText } from './news.ts';
import { FEWEST_NOTES, isTall, roomFor } from './room.ts';
import { comingSouls, statusLines } from './status.ts';
import { COLOURS } from './tiles.ts';

export const DETAILS_TOPIC = 'details';

function titleOf(t: Translator, { origin }: Puzzle): string {
  if ('lesson' in origin) {
    return t('title-lesson', {
      lesson: origin.lesson,
      lessons: LESSONS.length,
      title: msg(`lesson-${origin.lesson}`),
    });
  }
  if ('level' in origin) {
    return t('title-level', {
      level: origin.level,
      title: msg(`chapter-${chapterOf(origin.level)}`),
    });
  }
  return `⛩️ ${t(`place-${at(PLACES, origin.place).id}`)} · ${t(`difficulty-${origin.difficulty}.lower`)}`;
}

/** What stands in for news before the first move. */
function omenOf(state: State): string {
  const { origin } = state.puzzle;

  if ('lesson' in origin) return `lesson-${origin.lesson}.story`;
  return 'level' in origin
    ? `chapter-${chapterOf(origin.level)}.idea`
    : `place-${at(PLACES, origin.place).id}.omen`;
}

const parOf = ({ par, proven }: Puzzle): MessageRef => msg(proven ? 'par-proven' : 'par', { par });

function verdict(state: State, outcome: Outcome, { t, assisted, settled }: Viewing): string {
  const { moves, undone, undos, puzzle } = state;
  const { par, origin } = puzzle;
  const against = againstPar(moves, par);
  const stars =
    'level' in origin && outcome === 'purified' ? ` ${starsText(starsOf(state, assisted))}` : '';
  const help = undos
    ? 'used-undos'
    : undone
      ? 'used-undo'
      : assisted
        ? 'used-help'
        : 'used-nothing';
  return lines(
    `**${t(`fate-${outcome}`)}**${stars}`,
    outcome === 'purified'
      ? t(moves <= par ? 'score-good' : 'score-won', { moves, par, against })
      : t('score-lost', { moves, par }),
    settled ? t(help, { undos: undos ?? 0 }) : t('loss-waits'),
  );
}

const NOTE_COLUMNS = SMALL_COLUMNS - 2;

const smallPrint = ({ tileset }: Display, text: string, count: number): string[] =>
  steady(wrapped(text, NOTE_COLUMNS), count).map((line) => small(evened(tileset, line)));

function endScreen(
  state: State,
  board: Board,
  outcome: Outcome | undefined,
  viewing: Viewing<PlayerData>,
): Screen {
  const won = outcome === 'purified';
  const news = newsText(viewing, board, state.news);
  return {
    title: isTall(viewing, board) ? '' : titleOf(viewing.t, state.puzzle),
    body: lines(
      drawn(viewing, board),
      ...smallPrint(viewing, news, Math.min(FEWEST_NOTES, wrapped(news, NOTE_COLUMNS).length)),
      outcome && verdict(state, outcome, viewing),
    ),
    colour: won ? COLOURS.won : COLOURS.lost,
    rows: endRows(state, won, viewing),
  };
}

const OMEN_LINES = 2;

function notesOf(
  state: State,
  board: Board,
  viewing: Viewing<PlayerData>,
  count: number,
): string[] {
  const { t } = viewing;
  if (state.news.length === 0 && offersLessons(state, viewing))
    return smallPrint(viewing, t('welcome'), count);
  const news = state.news.length > 0 ? newsText(viewing, board, state.news) : t(omenOf(state));
  const leastLines = state.news.length > 0 ? 1 : OMEN_LINES;
  const souls = count > leastLines ? comingSouls(viewing, board) : '';
  return souls === ''
    ? smallPrint(viewing, news, count)
    : [...smallPrint(viewing, news, count - 1), small(t('next-spawns', { souls }))];
}

export function boardScreen(state: State, viewing: Viewing<PlayerData>): BoardScreen {
  const board = boardOf(state);
  const outcome = outcomeOf(board);
  const { t } = viewing;
  if (outcome || viewing.givenUp) return endScreen(state, board, outcome, viewing);

  const { origin } = state.puzzle;
  const choice = choiceIn(board, viewing.focus);
  const overlay = choice && choiceOverlay(viewing, board, choice.from);
  const rows = choice
    ? placingRows(state, board, choice, viewing)
    : choosingRows(state, board, viewing);
  const teaching = 'lesson' in origin && t(`lesson-${origin.lesson}.teaching`);
  const { titled, notes } = roomFor(viewing, board, rows, teaching);
  return {
    title: titled ? titleOf(t, state.puzzle) : '',
    body: lines(
      teaching,
      t('score', {
        moves: state.moves,
        par: parOf(state.puzzle),
        left: movesToSpread(board),
      }),
      drawn(viewing, board, overlay),
      ...(overlay
        ? smallPrint(viewing, overlay.lines.join(' '), notes)
        : notesOf(state, board, viewing, notes)),
    ),
    colour: COLOURS.playing,
    rows,
    beside: [{ label: t('details'), action: { kind: 'page', topic: DETAILS_TOPIC } }],
  };
}

/** All that the board has no room for. */
export function detailsScreen(state: State, viewing: Viewing): Screen {
  const { t } = viewing;
  const board = boardOf(state);
  return {
    title: titleOf(t, state.puzzle),
    body: paragraphs(
      newsText(viewing, board, state.news),
      lines(
        ...statusLines(viewing, board),
        t(board.laws.fading ? 'wards-fading' : 'wards-permanent'),
      ),
      state.line === ''
        ? ''
        : t('line-so-far', { line: state.line.split(',').slice(-MOST_STEPS).join(', ') }),
    ),
    colour: COLOURS.playing,
    rows: [],
  };
}

const MOST_STEPS = 60;
