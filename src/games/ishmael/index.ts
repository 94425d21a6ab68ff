import type { Hints } from '../../core/extras.ts';
import type { Game } from '../../core/game.ts';
import { askTool } from './coach/ask.ts';
import { fillTables } from './coach/solver.ts';
import { drillTool } from './drills/drill.ts';
import { BLANK_NOTEBOOK, noteEnded, type Notebook } from './drills/notebook.ts';
import { isOver, turnOf, type Battle } from './rules/battle.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { simulation } from './simulation/index.ts';
import { advicePage } from './view/advice.ts';
import { helpPage } from './view/help.ts';
import { view } from './view/index.ts';
import { COACH_COLOUR } from './view/names.ts';
import { catalogue } from './words/index.ts';

/** Advice is a look-up, so there is nothing to find beforehand. */
const hints: Hints<Battle, null> = {
  find: () => null,
  show(battle, _advice, _step, { words }) {
    const title = words.say('hint-title', { turn: turnOf(battle, battle.position) });
    const page = isOver(battle) ? helpPage(words) : advicePage(words, title, battle.position);
    return { ...page, rows: [] };
  },
};

export const ishmael: Game<Battle, Notebook> = {
  id: 'ishmael',
  tag: 'ISH',
  emoji: '🎴',
  colour: COACH_COLOUR,
  editions: EDITIONS,
  saves,
  ledgers: [{ id: '' }],
  words: catalogue,
  view,
  extras: {
    warmUp: fillTables,
    hints,
    notebook: { read: (stored) => (stored as Notebook | undefined) ?? BLANK_NOTEBOOK, noteEnded },
    tools: [drillTool, askTool],
    simulation,
  },
};
