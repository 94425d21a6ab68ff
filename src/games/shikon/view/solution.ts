import { at } from '../../../engine/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import type { EphemeralPage, Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { newsOf } from '../rules/news.ts';
import { boardOf, replayLine, type State } from '../rules/state.ts';
import { outcomeOf } from '../rules/steps.ts';
import { drawn, stepOverlay } from './drawing.ts';
import { commandText, newsText } from './news.ts';
import { COLOURS } from './tiles.ts';

export const solutionButton = (t: Translator): Button => ({
  label: t('solution'),
  emoji: '📜',
  action: { kind: 'page', topic: 'par 0' },
});

/** The par solution, a step a page. It would spoil a game that is still going. */
export function solutionPage(
  state: State,
  topic: string,
  display: Viewing,
): EphemeralPage | undefined {
  if (!/^par \d{1,2}$/.test(topic) || !(display.givenUp || outcomeOf(boardOf(state))))
    return undefined;
  const { puzzle } = state;
  const { steps, boards } = replayLine(puzzle, puzzle.solution);
  const page = Number(topic.slice('par '.length));
  const board = boards[page];
  if (!board) return undefined;

  const step = steps[page];
  const overlay = step && stepOverlay(display, board, step);
  const turn = (emoji: string, to: number): Button => ({
    emoji,
    disabled: to === page || !boards[to],
    action: { kind: 'page', topic: `par ${boards[to] ? to : page}` },
  });
  const lines = [
    step
      ? display.t('solution-step', {
          step: page + 1,
          steps: steps.length,
          command: commandText(display, board, step),
        })
      : `**${display.t('fate-purified')}**`,
    drawn(display, board, overlay),
    ...(overlay?.lines ?? []),
  ];
  if (page > 0) {
    const news = newsText(display, board, newsOf(at(boards, page - 1), at(steps, page - 1), board));
    lines.push('', display.t('solution-before', { news }));
  }
  return {
    spoils: true,
    title: display.t('solution-title', { moves: puzzle.par }),
    body: lines.join('\n'),
    colour: COLOURS.won,
    rows: [[turn('⏮️', 0), turn('◀️', page - 1), turn('▶️', page + 1), turn('⏭️', steps.length)]],
  };
}
