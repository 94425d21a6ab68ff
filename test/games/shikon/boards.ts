import { range } from '../../../src/engine/lists.ts';
import { shikon } from '../../../src/games/shikon/index.ts';
import { makePicture, parsePicture } from '../../../src/games/shikon/rules/notation.ts';
import { boardOf, stateAtOpening } from '../../../src/games/shikon/rules/state.ts';
import { advise } from '../../../src/games/shikon/search/advice.ts';
import { hints } from '../../../src/games/shikon/view/hint.ts';
import { newsText } from '../../../src/games/shikon/view/news.ts';
import { inEnglish } from '../../support/words.ts';

export const { t, viewing, say, screenOf } = inEnglish(shikon);
export const [FIRST, SECOND] = shikon.editions;

export const newsIn = (state) => newsText(viewing(), boardOf(state), state.news);
export const hintOf = (state, step = 1) => hints.show(state, advise(state), step, viewing());

export const rows = (picture) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.trim().replace(/ +/g, ' '));

/** A game on a drawn board. Unless told otherwise, it spawns c, f, l, w and so on round. */
export function drawnGame(picture, { solution = '', par = 3, ...own } = {}) {
  const laws = { interval: 9, fading: false, fortune: '1234', ...own };
  const opening = makePicture(parsePicture(rows(picture), laws));
  return stateAtOpening({
    origin: { difficulty: 'normal', place: 0 },
    laws,
    opening,
    solution,
    par,
  });
}

export function played(state, ...moves) {
  return moves.reduce((current, move) => {
    const outcome = FIRST.play(current, move);
    if (!outcome.ok) throw new Error(`${move}: ${say(outcome.reason)}`);
    return outcome.state;
  }, state);
}

export const solved = (state) => played(state, ...state.puzzle.solution.split(','));

export const lesson = (number) =>
  FIRST.start({ edition: 1, seed: 'lesson', options: { lesson: number } });

export const offered = (screen) =>
  [...screen.rows, screen.beside ?? []]
    .flatMap((row) => (Array.isArray(row) ? row : row.items))
    .filter((c) => !c.disabled);

/** Two pictures side by side, parted by `|`. */
export function beforeAndAfter(pictures) {
  const halves = rows(pictures).map((row) => row.split('|'));
  return [0, 1].map((side) => halves.map((half) => half[side]).join('\n'));
}

export const labelsOf = (screen) => offered(screen).map(({ label }) => label);

/** A Unicode board's rows, without its letters and numbers. */
export const tilesOf = ({ body }) =>
  [...body.matchAll(/^\d\ufe0f\u20e3(.*)$/gm)].map(([, row]) => row);

export const eightByEight = (symbolAt) =>
  range(8)
    .map((y) =>
      range(8)
        .map((x) => symbolAt(y * 8 + x))
        .join(' '),
    )
    .join('\n');

export const level = (number) =>
  SECOND.start({ edition: 2, seed: 'level', options: { level: number } });
