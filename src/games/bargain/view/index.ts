import type { View } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { ACTIONS, moveText } from '../rules/actions.ts';
import { REFUSE, signing } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';
import { board } from './board.ts';
import { dealsScreen, formOf } from './contracts.ts';
import { ending, stripOf } from './ending.ts';
import { helpPage } from './help.ts';
import { POINTERS } from './intents.ts';
import { DEALS_TOPIC } from './pad.ts';

function moveName(run: Run, move: string, words: Words): string {
  const deal = run.offer?.deals.find((id) => signing(id) === move);
  if (deal) return words.say('sign', { deal: nameOf(deal) });
  const action = ACTIONS.find((each) => moveText(each) === move);
  if (!action) return words.say(move === REFUSE ? 'refuse' : `journey-${move}`);
  return words.say(`verb-${action.verb}`, {
    way: action.verb === 'wait' ? '' : POINTERS[action.direction],
  });
}

export const view: View<Run> = {
  tiles: [],
  help: helpPage,
  board: (run, viewing) =>
    (run.fate !== 'playing' || viewing.givenUp ? ending : board)(run, viewing),
  aside: (run, topic, { words }) => (topic === DEALS_TOPIC ? dealsScreen(words, run) : undefined),
  form: formOf,
  moveName,
  card: (run) => ({ strip: stripOf(run) }),
};
