import { at } from '../../../engine/lists.ts';
import type { Board } from './board.ts';
import { parseLine } from './notation.ts';
import { openingOf, type Puzzle, type State } from './state.ts';
import { after, type Step } from './steps.ts';

interface Trail {
  /** Each step with a comma after it. */
  line: string;
  steps: Step[];
  boards: Board[];
}

/** The last line walked on each puzzle. Without it, a replay walks the whole line at every undo. */
const trails = new WeakMap<Puzzle, Trail>();

/** The last step of a line that has one, and the board before it. */
export function lastStepOf({ puzzle, line }: Pick<State, 'puzzle' | 'line'>): {
  step: Step;
  board: Board;
} {
  const trail = trails.get(puzzle) ?? { line: '', steps: [], boards: [openingOf(puzzle)] };
  trails.set(puzzle, trail);
  const { steps, boards } = trail;
  const wanted = `${line},`;
  while (wanted.slice(0, trail.line.length) !== trail.line) {
    trail.line = trail.line.slice(0, trail.line.lastIndexOf(',', trail.line.length - 2) + 1);
    steps.pop();
    boards.pop();
  }
  for (const step of parseLine(at(boards, 0).shape, wanted.slice(trail.line.length))) {
    boards.push(after(at(boards, steps.length), step));
    steps.push(step);
  }
  trail.line = wanted;
  return { step: at(steps, steps.length - 1), board: at(boards, steps.length - 1) };
}
