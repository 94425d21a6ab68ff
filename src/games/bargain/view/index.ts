import type { View } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { ACTIONS, moveText } from '../rules/actions.ts';
import { REFUSE, signing } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';
import { board } from './board.ts';
import { dealsScreen, formOf } from './contracts.ts';
import { ending, stripOf } from './ending.ts';
import { helpPages } from './help.ts';
import { POINTERS } from './intents.ts';
import { storyOf } from './ledger.ts';
import { lookScreen } from './look.ts';
import { DEALS_TOPIC, LOOK_TOPIC } from './pad.ts';
import { ALL_TILES } from './tiles.ts';

function moveName(run: Run, move: string, t: Translator): string {
  const deal = run.offer?.deals.find((id) => signing(id) === move);
  if (deal) return t('sign', { deal: nameOf(deal) });
  const action = ACTIONS.find((each) => moveText(each) === move);
  if (!action) return t(move === REFUSE ? 'refuse' : `journey-${move}`);
  return t(`verb-${action.verb}`, {
    way: action.verb === 'wait' ? '' : POINTERS[action.direction],
  });
}

function whyWon(winner: Run, loser: Run, t: Translator): string {
  if (winner.fate === 'victory') {
    return loser.fate === 'victory'
      ? t('why-turns', { better: winner.turn, worse: loser.turn })
      : t('why-only-win');
  }
  if (loser.fate === 'playing') return t('why-only-ending');
  return winner.depth === loser.depth
    ? t('why-kills', { depth: winner.depth, better: winner.kills, worse: loser.kills })
    : t('why-depth', { better: winner.depth, worse: loser.depth });
}

export const view: View<Run> = {
  tiles: ALL_TILES,
  help: helpPages,
  board: (run, viewing) =>
    (run.fate !== 'playing' || viewing.givenUp ? ending : board)(run, viewing),
  asks: ({ offer }) => offer !== null,
  ephemeralPage(run, topic, viewing) {
    if (topic === LOOK_TOPIC) return lookScreen(run, viewing);
    return topic === DEALS_TOPIC ? dealsScreen(viewing.t, run) : undefined;
  },
  form: formOf,
  moveName,
  whyWon,
  card: (run, { t }) => ({ strip: stripOf(run), story: storyOf(t, run) }),
};
