import type { View } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { Book } from '../book.ts';
import { actionNamed } from '../rules/actions.ts';
import { REFUSE, signing } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { board } from './board.ts';
import { dealsPage } from './deals.ts';
import { card, ending } from './ending.ts';
import { helpPages } from './help.ts';
import { lookPage } from './look.ts';
import { formOf, signLabel } from './offers.ts';
import { wayOf } from './phrases.ts';
import { replayNote } from './replay.ts';
import { ALL_TILES } from './tiles.ts';

function moveName(run: Run, move: string, t: Translator): string {
  const deal = run.offer?.deals.find((id) => signing(id) === move);
  if (deal) return signLabel(t, deal);
  const action = actionNamed(move);
  if (!action) return t(move === REFUSE ? 'refuse' : `move-${move}`);
  if (action.verb === 'wait') return t('button-wait');
  return t(`verb-${action.verb}`, { way: wayOf(t, action.direction) });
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

export const view: View<Run, Book> = {
  tiles: ALL_TILES,
  help: helpPages,
  board: (run, viewing) =>
    (run.fate !== 'playing' || viewing.givenUp ? ending : board)(run, viewing),
  asks: ({ offer }) => offer !== null,
  ephemeralPage(run, topic, viewing) {
    if (topic === 'look') return lookPage(run, viewing);
    return topic === 'deals' ? dealsPage(viewing.t, run) : undefined;
  },
  form: formOf,
  moveName,
  replayNote,
  whyWon,
  card,
};
