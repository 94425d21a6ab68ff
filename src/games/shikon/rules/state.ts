import { at } from '../../../engine/lists.ts';
import type { Board, Laws } from './board.ts';
import type { News } from './news.ts';
import { makePicture, parseLine, parsePicture } from './notation.ts';
import { after, type Step } from './steps.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A lesson or a level counts from 1, and a place is an index into PLACES. */
export type Origin =
  { lesson: number } | { level: number } | { difficulty: Difficulty; place: number };

/** What was dealt. No move changes it. */
export interface Puzzle {
  origin: Origin;
  laws: Laws;
  /** The first board, as `makePicture` writes it. */
  opening: string[];
  /** The shortest winning line found, as `makeLine` writes it. Its moves are the par. */
  solution: string;
  par: number;
  /** Absent in edition 1. */
  edition?: number;
  /** No line is shorter than par. */
  proven?: true;
}

export interface State {
  puzzle: Puzzle;
  /** The steps from the opening to `picture`, without any that were taken back. */
  line: string;
  /** The board now, as `makePicture` writes it. */
  picture: string[];
  moves: number;
  spawned: number;
  /** Whether Undo or Restart was ever used. */
  undone: boolean;
  /** The steps taken back, where the edition counts them. */
  undos?: number;
  /** What the last action did. */
  news: News[];
}

export const openingOf = ({ opening, laws }: Puzzle): Board => parsePicture(opening, laws);

export const boardOf = ({ picture, puzzle, moves, spawned }: State): Board =>
  parsePicture(picture, puzzle.laws, moves, spawned);

export const storedBoard = (board: Board): Pick<State, 'picture' | 'moves' | 'spawned'> => ({
  picture: makePicture(board),
  moves: board.moves,
  spawned: board.spawned,
});

export const stateAtOpening = (puzzle: Puzzle): State => ({
  puzzle,
  line: '',
  ...storedBoard(openingOf(puzzle)),
  undone: false,
  news: [],
});

/** The steps of a line, and the board before each of them and after the last. */
export function replayLine(puzzle: Puzzle, line: string): { steps: Step[]; boards: Board[] } {
  let board = openingOf(puzzle);
  const steps = parseLine(board.shape, line);
  return { steps, boards: [board, ...steps.map((step) => (board = after(board, step)))] };
}

/** The last step of a line that has one, and the board before that step. */
export function lastStepOf({ puzzle, line }: Pick<State, 'puzzle' | 'line'>): {
  step: Step;
  board: Board;
} {
  const { steps, boards } = replayLine(puzzle, line);
  return { step: at(steps, steps.length - 1), board: at(boards, steps.length - 1) };
}
