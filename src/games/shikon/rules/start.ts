import { at } from '../../../engine/lists.ts';
import type { Setup } from '../../../engine/rules.ts';
import type { generate } from '../generator/generate.ts';
import type { Board } from './board.ts';
import { LESSONS, type FixedBoard } from './lessons.ts';
import { LEVELS } from './levels.ts';
import { makeLine, makePicture, parseLine, parsePicture } from './notation.ts';
import { play } from './play.ts';
import { isWon } from './result.ts';
import { DIFFICULTIES, stateAtOpening, type Puzzle, type State } from './state.ts';
import { movesIn, type Step } from './steps.ts';

/** The opening state. Throws unless the solution wins when it is played as a player's moves are. */
function checked(
  about: Pick<Puzzle, 'origin' | 'edition' | 'proven'>,
  board: Board,
  steps: Step[],
): State {
  const solution = makeLine(board.shape, steps);
  const opening = makePicture(board);
  const first = stateAtOpening({
    ...about,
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
  if (!isWon(state)) throw new Error(`The solution ${solution} does not win`);
  return first;
}

export function start(make: typeof generate, { edition, seed, options }: Setup): State {
  const about = (origin: Puzzle['origin'], proven?: boolean): Pick<Puzzle, 'origin'> => ({
    origin,
    ...(edition > 1 && { edition }),
    ...(proven && { proven }),
  });
  const fixed = (
    origin: Puzzle['origin'],
    { picture, interval, fortune = '1234', solution, fading = false, proven }: FixedBoard,
  ): State => {
    const board = parsePicture(picture, { interval, fading, fortune });
    return checked(about(origin, proven), board, parseLine(board.shape, solution));
  };
  const { lesson, level } = options;
  if (typeof lesson === 'number') return fixed({ lesson }, at(LESSONS, lesson - 1));
  if (typeof level === 'number') return fixed({ level }, at(LEVELS, level - 1));
  const difficulty = DIFFICULTIES.find((each) => each === options.difficulty) ?? 'normal';
  const { place, board, steps, proven } = make(seed, difficulty, options.wards === 'fading');
  return checked(about({ difficulty, place }, proven), board, steps);
}
