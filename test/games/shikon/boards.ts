import { shikon } from '../../../src/games/shikon/index.ts';
import { makePicture, parsePicture } from '../../../src/games/shikon/notation.ts';
import { stateAtOpening } from '../../../src/games/shikon/state.ts';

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
    const outcome = shikon.play(current, move);
    if (!outcome.ok) throw new Error(`${move}: ${outcome.reason}`);
    return outcome.state;
  }, state);
}

export const solved = (state) => played(state, ...state.puzzle.solution.split(','));

export const lesson = (number) => shikon.start({ seed: 'lesson', options: { lesson: number } });

export const screenOf = (state, viewing = {}) =>
  shikon.view(state, { ...PLAIN_VIEWING, ...viewing });

export const offered = (screen) =>
  screen.rows.flatMap((row) => (Array.isArray(row) ? row : row.items)).filter((c) => !c.disabled);

/** Two pictures side by side, parted by `|`. */
export function beforeAndAfter(pictures) {
  const halves = rows(pictures).map((row) => row.split('|'));
  return [0, 1].map((side) => halves.map((half) => half[side]).join('\n'));
}
