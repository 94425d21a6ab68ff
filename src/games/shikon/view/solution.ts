import { at } from '../../../core/lists.ts';
import type { Button } from '../../../core/screen.ts';
import type { Aside, Viewing } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { newsOf } from '../rules/news.ts';
import { boardOf, traced, type State } from '../rules/state.ts';
import { fateOf } from '../rules/steps.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { commandText, newsText } from './news.ts';
import { COLOURS } from './tiles.ts';

export const solutionButton = (words: Words): Button => ({
  label: words.say('solution'),
  emoji: '📜',
  action: { kind: 'aside', topic: 'par 0' },
});

/** The par solution, a step a page. It would spoil a game that is still going. */
export function solutionPage(state: State, topic: string, display: Viewing): Aside | undefined {
  if (!/^par \d{1,2}$/.test(topic) || !(display.givenUp || fateOf(boardOf(state))))
    return undefined;
  const { puzzle } = state;
  const { steps, boards } = traced(puzzle, puzzle.solution);
  const page = Number(topic.slice('par '.length));
  const board = boards[page];
  if (!board) return undefined;

  const step = steps[page];
  const overlay = step && stepOverlay(display, board, step);
  const turn = (emoji: string, to: number): Button => ({
    emoji,
    disabled: to === page || !boards[to],
    action: { kind: 'aside', topic: `par ${boards[to] ? to : page}` },
  });
  const lines = [
    step
      ? display.words.say('solution-step', {
          step: page + 1,
          steps: steps.length,
          command: commandText(display, board, step),
        })
      : `**${display.words.say('fate-purified')}**`,
    drawn(display, board, overlay),
    ...(overlay?.lines ?? []),
  ];
  if (page > 0) {
    const news = newsText(display, board, newsOf(at(boards, page - 1), at(steps, page - 1), board));
    lines.push('', display.words.say('solution-before', { news }));
  }
  return {
    spoils: true,
    title: display.words.say('solution-title', { moves: puzzle.par }),
    body: lines.join('\n'),
    colour: COLOURS.won,
    rows: [[turn('⏮️', 0), turn('◀️', page - 1), turn('▶️', page + 1), turn('⏭️', steps.length)]],
  };
}
