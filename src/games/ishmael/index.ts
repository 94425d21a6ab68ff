import type { Hints } from '../../core/extras.ts';
import type { Game } from '../../core/game.ts';
import { phrase } from '../../core/words.ts';
import { askTool } from './coach/ask.ts';
import { fillTables, rate } from './coach/solver.ts';
import { drillTool } from './drills/drill.ts';
import { noteEnded, read, type Notebook } from './drills/notebook.ts';
import { poll } from './drills/poll.ts';
import { report } from './drills/report.ts';
import { isOver, turnOf, type Battle } from './rules/battle.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { STANDARD } from './rules/turn.ts';
import { simulation } from './simulation/index.ts';
import { advicePage } from './view/advice.ts';
import { helpPage } from './view/help.ts';
import { view } from './view/index.ts';
import { COACH_COLOUR } from './view/tiles.ts';
import { catalogue } from './words/index.ts';
import { rulesName } from './words/names.ts';

/** Advice is a look-up, so there is nothing to find beforehand. */
const hints: Hints<Battle, null> = {
  find: () => null,
  show(battle, _advice, _step, viewing) {
    const { words } = viewing;
    const title = words.say('hint-title', { turn: turnOf(battle, battle.position) });
    const page = isOver(battle)
      ? helpPage(viewing, EDITIONS.length)
      : advicePage(viewing, title, battle.position);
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
  ledgers: [
    { id: '', name: rulesName({}) },
    { id: 'limbus', name: rulesName({ rules: 'limbus' }) },
  ],
  starters: [{ label: phrase('start-limbus'), options: { ego: STANDARD.ego, rules: 'limbus' } }],
  words: catalogue,
  view,
  extras: {
    warmUp: fillTables,
    hints,
    notebook: {
      read,
      noteEnded,
      report,
      noteStarted: (notebook, { options }) => ({ ...notebook, usual: options }),
      usualOptions: ({ usual }) => usual ?? { ego: STANDARD.ego },
    },
    costOf: ({ position }, move) =>
      rate(position).find((rating) => rating.move === move)?.cost ?? 0,
    poll,
    tools: [drillTool, askTool],
    simulation,
  },
};
