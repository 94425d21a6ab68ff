import type { Hints } from '../../../engine/extras.ts';
import { isOver, turnOf, type Battle } from '../rules/battle.ts';
import { adviceText, whyPage } from './advice.ts';
import { whyButton } from './board.ts';
import { COACH_COLOUR } from './tiles.ts';

/** Advice is a look-up, so there is nothing to find beforehand. Its second step is the figures. */
export const hints: Hints<Battle, null> = {
  find: () => null,
  show(battle, _advice, step, viewing) {
    const { t } = viewing;
    const { position } = battle;
    if (isOver(battle))
      return { title: t('hint'), body: t('refused-over'), colour: COACH_COLOUR, rows: [] };
    if (step > 0) return { ...whyPage(viewing, position), rows: [] };
    return {
      title: t('hint-title', { turn: turnOf(battle, position) }),
      body: adviceText(t, position),
      colour: COACH_COLOUR,
      rows: [[whyButton(t, { kind: 'hint', step: 1 })]],
    };
  },
};
