import { at } from '../../../core/lists.ts';
import type { Setup } from '../../../core/rules.ts';
import { generate } from '../generator/generate.ts';
import type { Board } from './board.ts';
import { LESSONS } from './lessons.ts';
import { makeLine, makePicture, parseLine, parsePicture } from './notation.ts';
import { play } from './play.ts';
import { result } from './result.ts';
import { DIFFICULTIES, stateAtOpening, type Origin, type State } from './state.ts';
import { movesIn, type Step } from './steps.ts';

/** The opening state, once its solution has won when played exactly as a player would play it. */
function proven(origin: Origin, board: Board, steps: Step[]): State {
  const solution = makeLine(board.shape, steps);
  const opening = makePicture(board);
  const first = stateAtOpening({
    origin,
    laws: board.laws,
    opening,
    solution,
    par: movesIn(steps),
  });
  let state = first;
  for (const move of solution.split(',')) {
    const played = play(state, move);
    if (!played.ok) throw new Error(`The solution's ${move} is refused: ${played.reason.id}`);
    state = played.state;
  }
  if (!result(state)?.won) throw new Error(`The solution ${solution} does not win`);
  return first;
}

export function start({ seed, options }: Setup): State {
  const { lesson } = options;
  if (typeof lesson === 'number') {
    const { picture, interval, fortune = '1234', solution } = at(LESSONS, lesson - 1);
    const board = parsePicture(picture, { interval, fading: false, fortune });
    return proven({ lesson }, board, parseLine(board.shape, solution));
  }
  const difficulty = DIFFICULTIES.find((each) => each === options.difficulty) ?? 'normal';
  const { place, board, steps } = generate(seed, difficulty, options.wards === 'fading');
  return proven({ difficulty, place }, board, steps);
}
