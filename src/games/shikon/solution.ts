import { at } from '../../core/lists.ts';
import type { Button, Screen } from '../../core/screen.ts';
import { capitalised, counted } from '../../core/english.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { newsOf, orderOf } from './news.ts';
import { fateOf } from './rules.ts';
import { boardOf, traced, type State } from './state.ts';
import { COLOURS } from './tiles.ts';

export const SOLUTION_BUTTON: Button = {
  label: 'Par solution',
  emoji: '📜',
  action: { kind: 'aside', topic: 'par 0' },
};

/** The par solution, a step a page. It would spoil a game that is still going. */
export function solutionPage(state: State, topic: string, givenUp = false): Screen | undefined {
  if (!/^par \d{1,2}$/.test(topic) || !(givenUp || fateOf(boardOf(state)))) return undefined;
  const { puzzle } = state;
  const { steps, boards } = traced(puzzle, puzzle.solution);
  const page = Number(topic.slice('par '.length));
  const board = boards[page];
  if (!board) return undefined;

  const step = steps[page];
  const turn = (emoji: string, to: number): Button => ({
    emoji,
    disabled: to === page || !boards[to],
    action: { kind: 'aside', topic: `par ${boards[to] ? to : page}` },
  });
  const lines = [
    step
      ? `**Step ${page + 1} of ${steps.length}:** ${capitalised(orderOf(board, step))}.`
      : '**The realm is pure.**',
    drawn(board, step && stepOverlay(board, step)),
  ];
  if (page > 0) {
    lines.push(`\nJust before: ${newsOf(at(boards, page - 1), at(steps, page - 1), board)}`);
  }
  return {
    title: `📜 Par solution: ${counted(puzzle.par, 'move')}`,
    body: lines.join('\n'),
    colour: COLOURS.won,
    rows: [[turn('⏮️', 0), turn('◀️', page - 1), turn('▶️', page + 1), turn('⏭️', steps.length)]],
  };
}
