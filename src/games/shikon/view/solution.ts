import { at } from '../../../engine/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import type { EphemeralPage, Viewing } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { newsOf } from '../rules/news.ts';
import { boardOf, replayLine, type State } from '../rules/state.ts';
import { outcomeOf } from '../rules/steps.ts';
import { drawBoard } from './drawing.ts';
import { instruction, newsText } from './news.ts';
import { stepOverlay } from './overlays.ts';
import { COLOURS } from './tiles.ts';

export const solutionButton = (t: Translator): Button => ({
  label: t('solution'),
  emoji: '📜',
  action: { kind: 'page', topic: 'par 0' },
});

/** The par solution, a step a page. Undefined while the game goes on, which it would spoil. */
export function solutionPage(
  state: State,
  topic: string,
  viewing: Viewing,
): EphemeralPage | undefined {
  if (!/^par \d{1,2}$/.test(topic) || !(viewing.givenUp || outcomeOf(boardOf(state))))
    return undefined;
  const { t } = viewing;
  const { puzzle } = state;
  const { steps, boards } = replayLine(puzzle, puzzle.solution);
  const page = Number(topic.slice('par '.length));
  const board = boards[page];
  if (!board) return undefined;

  const step = steps[page];
  const overlay = step && stepOverlay(viewing, board, step);
  const news = page > 0 ? newsOf(at(boards, page - 1), at(steps, page - 1), board) : [];
  // Every other step is plain from the page before, but a spread would come as a surprise.
  const spread = newsText(
    viewing,
    board,
    news.filter(({ type }) => type === 'spread'),
  );
  const turn = (label: string, to: number): Button => ({
    label,
    disabled: to === page || !boards[to],
    action: { kind: 'page', topic: `par ${boards[to] ? to : page}` },
  });
  return {
    spoils: true,
    title: t('solution-title', { moves: puzzle.par }),
    body: paragraphs(
      spread,
      lines(
        step
          ? t('solution-step', {
              step: page + 1,
              steps: steps.length,
              instruction: instruction(viewing, board, step),
            })
          : t('outcome-purified'),
        overlay?.text,
      ),
      drawBoard(viewing, board, overlay?.marks),
    ),
    colour: COLOURS.won,
    rows: [
      [
        turn(t('solution-first'), 0),
        turn(t('solution-previous'), page - 1),
        turn(t('solution-next'), page + 1),
        turn(t('solution-last'), steps.length),
      ],
    ],
  };
}
